import type { Splice } from "../../text/splice";
import { inner, propertyName } from "../analysis/expressions";
import { storedUnder } from "../analysis/properties";
import { perScript, type Script } from "../analysis/script";
import { is, isCall, isMember, type Node } from "../analysis/tree";
import { constantValue, outsideName, sourceOfValue } from "../analysis/values";
import { importedPromises } from "./twin-import";

/** Node's functions whose twin under `promises` takes the same arguments and gives the same value. */
const TWINS =
  /^(?:fs:(?:access|appendFile|chmod|chown|copyFile|cp|lchown|link|lstat|lutimes|mkdir|mkdtemp|readdir|readFile|readlink|realpath|rename|rm|rmdir|stat|statfs|symlink|truncate|unlink|utimes|writeFile)|dns:(?:resolve\w*|reverse))$/;

export function hasTwin(script: Script, callee: Node): boolean {
  return TWINS.test(outsideName(script, callee));
}

/** How the file can spell a function's promise twin, and what that changes in its imports. */
export function twinOf(script: Script, callee: Node): { text: string; splices: Splice[] } | undefined {
  const { module, path } = sourceOfValue(script, callee) ?? { path: [] };
  const target = inner(callee);
  if (isMember(target)) return { text: `${script.textOf(target.object)}.promises.${path[0]}`, splices: [] };
  if (!script.isModule) return { text: `require("${module}").promises.${path[0]}`, splices: [] };
  const promises = importedPromises(script, target);
  return promises && { text: `${promises.name}.${path[0]}`, splices: promises.splices };
}

/** Why the twin might not do what the call does. */
export function twinObstacle(script: Script, callee: Node, [first]: readonly Node[]): string | undefined {
  const isPatched = storedUnder(script, propertyName(inner(callee)) ?? "").some(
    (it) => !isMember(it) && !is(it, "Identifier"),
  );
  if (isPatched) return "the file may replace that function";
  const value = first && (constantValue(script.scopes.bindingOf(inner(first))) ?? inner(first));
  const isOpened = isCall(value) && outsideName(script, value.callee) === "fs:openSync";
  const isDescriptor =
    is(value, "NumericLiteral") || isOpened || (first && /(?:\bfd|Fd|[dD]escriptor)$/.test(script.textOf(first)));
  if (isDescriptor) return "the promise twin takes no file descriptor";
  return listensForUncaught(script) ? "the file tells uncaught exceptions from rejections" : undefined;
}

const listensForUncaught = perScript((script) =>
  script
    .all("StringLiteral")
    .some(({ value }) => /^(?:uncaughtException|unhandledRejection|(?:node:)?domain$)/.test(value)),
);
