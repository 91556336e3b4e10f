import type * as t from "@babel/types";
import { alwaysExits } from "../analysis/expressions";
import type { Script } from "../analysis/script";
import { contains, endOf, is, parentOf, startOf } from "../analysis/tree";
import { isTypeScriptPath } from "../dialects";
import type { RewriteSite } from "../pattern";
import { watchesForThrows } from "./callers";
import { declaring } from "./chain-writer";
import { type Claims, type Handler, inliningObstacle, Names } from "./inlining";
import { Layout } from "./layout";
import { mayBeNarrowed } from "./narrowing";
import { throwCheckOf } from "./throws";
import { twinObstacle, twinOf } from "./twins";
import { hostFor, unawaitedSplices } from "./unawaited";

/**
 * Rewrites an error-first callback to a function that has a promise twin. The code after the call must not start to
 * wait, so the statements go into an async function of their own unless the call is the last thing that its own does.
 */
export function callbackSite(script: Script, call: t.CallExpression, claims: Claims): RewriteSite {
  const skip = (reason: string): RewriteSite => ({ node: call, reason: `the callback stays because ${reason}` });
  const statement = parentOf(call);
  const handler = call.arguments.at(-1);
  const given = call.arguments.slice(0, -1);
  const twin = twinOf(script, call.callee);
  if (!twin) return skip("its promise twin cannot be imported beside it");
  if (!is(statement, "ExpressionStatement")) return skip("the call is not a statement of its own");
  if (!is(handler, "FunctionExpression", "ArrowFunctionExpression")) return skip("it is not written in place");
  if (handler.params.length > 2 || !handler.params.every((it) => is(it, "Identifier"))) {
    return skip("its parameters are not an error and a value");
  }
  const reason = inliningObstacle(script, handler) ?? twinObstacle(script, call.callee, given);
  if (reason) return skip(reason);
  if (watchesForThrows(script, call)) return skip("a bad argument throws at once, and a `try` may be waiting for it");
  const check = throwCheckOf(script, true);
  if (given.some((it) => check.mayThrow(it))) return skip("working out its arguments may throw");
  const host = hostFor(script, statement, check);
  if (!host && given.some((it) => mayBeNarrowed(script, it))) return skip("an argument would lose its narrowed type");
  const names = new Names(script, host ?? statement, [handler], claims);
  if (names.clash) return skip(`its \`${names.clash}\` would clash with another`);

  const layout = new Layout(script, statement, names.renames);
  const write = (indent: string) => [
    ...layout.looseComments(startOf(statement), endOf(statement), [...given, ...handler.params, handler.body], indent),
    ...awaitedForm(
      script,
      layout,
      names,
      handler,
      indent,
      (it) => `await ${twin.text}(${given.map((node) => layout.copy(node, it)).join(", ")})${layout.end}`,
    ),
  ];
  return { node: call, splices: [...twin.splices, ...unawaitedSplices(script, layout, host, write)] };
}

function awaitedForm(
  script: Script,
  layout: Layout,
  names: Names,
  handler: Handler,
  indent: string,
  wait: (indent: string) => string,
): string[] {
  const { end, step } = layout;
  const deeper = indent + step;
  const [error, value] = handler.params.map((it) => declaring(script, layout, it, indent));
  const { body } = handler;
  const guard = guardOf(script, handler);
  const rest = is(body, "BlockStatement")
    ? layout.copyStatements(body, guard ? endOf(guard) : startOf(body) + 1, indent)
    : [`${indent}return ${layout.copy(body, indent)}${end}`];
  const failure = guard?.consequent;
  const thrown = is(failure, "BlockStatement") && failure.body.length === 1 ? failure.body[0] : failure;
  const onlyRethrows =
    is(thrown, "ThrowStatement") &&
    script.scopes.bindingOf(thrown.argument) === script.scopes.bindingOf(handler.params[0]);
  if (guard && onlyRethrows && !script.hasComment(startOf(guard), endOf(guard))) {
    return [`${indent}${value ? `${value.keyword} ${value.target} = ` : ""}${wait(indent)}`, ...rest];
  }
  const attempt = [
    ...(value ? [`${indent}let ${value.target}${end}`] : []),
    `${indent}try {`,
    `${deeper}${value ? `${value.name} = ` : ""}${wait(deeper)}`,
  ];
  const type = isTypeScriptPath(script.path) ? ": any" : "";
  if (!error) return [...attempt, `${indent}} catch {}`, ...rest];
  if (failure) {
    const lines = is(failure, "BlockStatement")
      ? layout.copyStatements(failure, startOf(failure) + 1, deeper)
      : [deeper + layout.copy(failure, deeper)];
    return [...attempt, `${indent}} catch (${error.name}${type}) {`, ...lines, `${indent}}`, ...rest];
  }
  const caught = names.fresh("error");
  const keep = [`${indent}} catch (${caught}${type}) {`, `${deeper}${error.name} = ${caught}${end}`, `${indent}}`];
  return [`${indent}let ${error.target} = null${end}`, ...attempt, ...keep, ...rest];
}

/** An opening `if (error) …` that leaves the callback, and outside which the error is not used. */
function guardOf(script: Script, { params, body }: Handler): t.IfStatement | undefined {
  const first = is(body, "BlockStatement") ? body.body[0] : undefined;
  const error = script.scopes.bindingOf(params[0]);
  if (!error || !is(first, "IfStatement") || first.alternate || !alwaysExits(first.consequent)) return undefined;
  const isSelfContained =
    script.scopes.bindingOf(first.test) === error && error.references.every((it) => contains(first, it));
  return isSelfContained && !script.hasComment(startOf(body), startOf(first.consequent)) ? first : undefined;
}
