import type { Splice } from "../../text/splice";
import { alwaysExits, inner, isPrimitiveLiteral } from "../analysis/expressions";
import { declaredNames } from "../analysis/identifiers";
import type { Script } from "../analysis/script";
import { endOf, is, type Node, returnsOf, startOf } from "../analysis/tree";
import { isTypeScriptPath } from "../dialects";
import { insertAt, replaceNode, replaceRange } from "../pattern";
import type { Chain, Link } from "./chain";
import type { Handler, Names } from "./inlining";
import type { Layout } from "./layout";
import { takesNothing } from "./named-handlers";
import { isPlainValue } from "./promises";

/** What becomes of the value that a run of links gives. */
export type Outlet =
  /** `awaited` inside a `try`, whose handler would otherwise miss a rejection. `isLast` if the function ends there. */
  | { kind: "return"; awaited: boolean; isLast: boolean }
  | { kind: "declare"; keyword: string; target: string; name: string | undefined }
  | { kind: "assign"; name: string }
  /** `isLast` if nothing comes after, and so nothing has to wait. */
  | { kind: "discard"; isLast?: boolean };

export function handlerOf(link: Link): Handler | undefined {
  const handler = link.call.arguments[0] && inner(link.call.arguments[0]);
  return is(handler, "FunctionExpression", "ArrowFunctionExpression") ? handler : undefined;
}

/** The outlet that declares a parameter or a variable. */
export function declaring(script: Script, layout: Layout, target: Node, indent: string): Outlet & { kind: "declare" } {
  const isChanged = declaredNames(target).some((it) => script.scopes.bindingOf(it)?.isReassigned);
  const text = layout.copy(target, indent);
  const name = is(target, "Identifier") ? /^[^\s:/!]+/.exec(text)?.[0] : undefined;
  return { kind: "declare", keyword: isChanged ? "let" : "const", target: text, name };
}

/** Writes a chain as statements, from its last link inwards: a `catch` or `finally` encloses all that comes before. */
export class ChainWriter {
  constructor(
    private readonly script: Script,
    private readonly layout: Layout,
    private readonly names: Names,
  ) {}

  /** With `startsOutside`, the head runs before any `try`, since the chain's handlers never saw its throws. */
  write({ head, links }: Chain, outlet: Outlet, indent: string, startsOutside: boolean): string[] {
    if (!startsOutside) return this.links((it) => this.layout.copy(head, it), links, outlet, indent);
    const name = this.names.fresh("promise");
    const start = `${indent}const ${name} = ${this.layout.copy(head, indent)}${this.layout.end}`;
    return [start, ...this.links(() => name, links, outlet, indent)];
  }

  /** `head` gives the text of the promise that the links start from. */
  links(head: (indent: string) => string, links: readonly Link[], outlet: Outlet, indent: string): string[] {
    const { script, layout } = this;
    const link = links.at(-1);
    if (!link) return [`${indent}${opening(outlet, true)}${head(indent)}${layout.end}`];
    if (link.method !== "then" && outlet.kind === "declare") {
      const name = outlet.name ?? this.names.fresh("result");
      const lines = this.links(head, links, { kind: "assign", name }, indent);
      if (outlet.name) return [`${indent}let ${outlet.target}${layout.end}`, ...lines];
      return [`${indent}let ${name}${layout.end}`, ...lines, `${indent}${opening(outlet, false)}${name}${layout.end}`];
    }
    const earlier = links.slice(0, -1);
    const handler = handlerOf(link);
    const takes: Node | undefined = handler?.params[0];
    const needsName = !handler && link.method !== "finally" && !takesNothing(script, link.call.arguments[0]);
    const given = needsName ? this.names.fresh(link.method === "then" ? "value" : "error") : "";
    if (link.method === "then") {
      const named: Outlet = { kind: "declare", keyword: "const", target: given, name: given };
      const inlet: Outlet = takes ? declaring(script, layout, takes, indent) : given ? named : { kind: "discard" };
      return [...this.links(head, earlier, inlet, indent), ...this.handle(link, given, outlet, indent)];
    }
    const deeper = indent + layout.step;
    const [clause, ...typed] = link.method === "finally" ? ["finally"] : this.catchClause(takes, given, indent);
    const enclosed = awaiting(outlet);
    const joinsCatch = link.method === "finally" && earlier.at(-1)?.method === "catch";
    return [
      ...(joinsCatch
        ? this.links(head, earlier, enclosed, indent).slice(0, -1)
        : [`${indent}try {`, ...this.links(head, earlier, enclosed, deeper)]),
      `${indent}} ${clause} {`,
      ...typed,
      ...this.handle(link, given, link.method === "finally" ? { kind: "discard" } : outlet, deeper),
      `${indent}}`,
    ];
  }

  /** The clause, then a declaration for a parameter whose type a clause cannot have. */
  private catchClause(takes: Node | undefined, given: string, indent: string): string[] {
    const { script, layout } = this;
    const annotation = takes && "typeAnnotation" in takes ? takes.typeAnnotation : undefined;
    // A rejection handler's parameter has the type `any`, where a catch clause's would be `unknown`.
    const type = isTypeScriptPath(script.path) ? ": any" : "";
    if (!takes) return [given ? `catch (${given}${type})` : "catch"];
    if (!annotation) return [`catch (${layout.copy(takes, indent)}${type})`];
    if (/^:\s*(?:any|unknown)$/.test(script.textOf(annotation))) return [`catch (${layout.copy(takes, indent)})`];
    const [caught, deeper] = [this.names.fresh("caught"), indent + layout.step];
    const declaration = `${deeper}${opening(declaring(script, layout, takes, deeper), false)}${caught}${layout.end}`;
    return [`catch (${caught}${type})`, declaration];
  }

  /** The statements of one link's handler. `given` is the value for a handler that is only named. */
  private handle(link: Link, given: string, outlet: Outlet, indent: string): string[] {
    const { layout } = this;
    const handler = handlerOf(link);
    const [named = link.call] = link.call.arguments;
    const copied = handler ? [...handler.params, handler.body] : [named];
    const comments = layout.looseComments(endOf(link.receiver), endOf(link.call), copied, indent);
    if (!handler)
      return [
        ...comments,
        `${indent}${opening(outlet, awaits(outlet))}${layout.copy(named, indent)}(${given})${layout.end}`,
      ];
    const { body } = handler;
    if (!is(body, "BlockStatement")) {
      const isBare =
        is(body, "ParenthesizedExpression") &&
        is(body.expression, "ObjectExpression") &&
        !this.script.hasComment(startOf(body), endOf(body));
      const value = isBare ? body.expression : body;
      const [before, after] = this.around(value, outlet);
      return [...comments, `${indent}${before}${layout.copy(value, indent)}${after}${layout.end}`];
    }
    const edits = returnsOf(handler).flatMap((it) => this.redirect(it, outlet));
    const lines = [...comments, ...layout.copyStatements(body, startOf(body) + 1, indent, edits)];
    const givesValue = alwaysExits(body) && (outlet.kind === "return" || returnsOf(handler).some((it) => it.argument));
    const isAssignedByNow = outlet.kind === "assign" && (link.method === "then" || alwaysExits(body));
    if (givesValue || outlet.kind === "discard" || isAssignedByNow || (outlet.kind === "return" && outlet.isLast))
      return lines;
    return [
      ...lines,
      `${indent}${outlet.kind === "return" ? "return" : `${opening(outlet, false)}undefined`}${layout.end}`,
    ];
  }

  /** Turns a handler's `return` into what the outlet needs. */
  private redirect(statement: Node & { argument?: Node | null }, outlet: Outlet): Splice[] {
    const { argument } = statement;
    if (!argument) return outlet.kind === "return" ? [] : [replaceNode(statement, "")];
    const isIdle = outlet.kind === "discard" && isPrimitiveLiteral(argument);
    if (isIdle && !this.script.hasComment(startOf(statement), endOf(statement))) return [replaceNode(statement, "")];
    const [before, after] = this.around(argument, outlet);
    const keywordEnd = this.script.hasComment(startOf(statement), startOf(argument))
      ? startOf(statement) + "return".length
      : startOf(argument);
    const end = endOf(argument) === endOf(statement) ? this.layout.end : "";
    return [replaceRange(startOf(statement), keywordEnd, before), insertAt(endOf(argument), after + end)];
  }

  /** The text before and after a value that hands it to an outlet. */
  private around(value: Node, outlet: Outlet): [string, string] {
    const canStandAlone =
      outlet.kind !== "discard" || /^(?!(?:async|class|function)\b)\w/.test(this.script.textOf(value));
    const isAwaited = !canStandAlone || (awaits(outlet) && !isPlainValue(this.script, value));
    const isLoose = /^(?:Logical|Binary|Conditional|Assignment|ArrowFunction|TSAs|TSSatisfies)Expression$/.test(
      value.type,
    );
    const wraps =
      (isAwaited && isLoose) || (is(value, "SequenceExpression") && (isAwaited || outlet.kind !== "return"));
    return [opening(outlet, isAwaited) + (wraps ? "(" : ""), wraps ? ")" : ""];
  }
}

function awaits(outlet: Outlet): boolean {
  return outlet.kind === "return" ? outlet.awaited : outlet.kind !== "discard" || !outlet.isLast;
}

function awaiting(outlet: Outlet): Outlet {
  if (outlet.kind === "return") return { ...outlet, awaited: true };
  return outlet.kind === "discard" ? { kind: "discard" } : outlet;
}

function opening(outlet: Outlet, isAwaited: boolean): string {
  const wait = isAwaited ? "await " : "";
  if (outlet.kind === "declare") return `${outlet.keyword} ${outlet.target} = ${wait}`;
  if (outlet.kind === "assign") return `${outlet.name} = ${wait}`;
  return outlet.kind === "return" ? `return ${wait}` : wait;
}
