import { inner, propertyName } from "../analysis/expressions";
import { storedUnder } from "../analysis/properties";
import type { Script } from "../analysis/script";
import { is, isCall, isMember, type Node } from "../analysis/tree";
import { constantValue, originOf, outsideName } from "../analysis/values";

/** Node's functions whose twin under `promises` takes the same arguments and gives the same value. */
const TWINS =
  /^(?:fs:(?:access|appendFile|chmod|chown|copyFile|cp|lchown|link|lstat|lutimes|mkdir|mkdtemp|readdir|readFile|readlink|realpath|rename|rm|rmdir|stat|statfs|symlink|truncate|unlink|utimes|writeFile)|dns:(?:resolve\w*|reverse))$/;

export function hasTwin(script: Script, callee: Node): boolean {
  return TWINS.test(outsideName(script, callee));
}

/** How the file can spell a function's promise twin, if it can without a new import. */
export function twinOf(script: Script, callee: Node): string | undefined {
  const { module, path } = originOf(script, callee) ?? { path: [] };
  const target = inner(callee);
  if (isMember(target)) return `${script.textOf(target.object)}.promises.${path[0]}`;
  const isImported = script.scopes.bindingOf(target)?.declarations[0]?.kind === "import";
  return isImported ? undefined : `require("${module}").promises.${path[0]}`;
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
  const listens = script
    .all("StringLiteral")
    .some(({ value }) => /^(?:uncaughtException|unhandledRejection|(?:node:)?domain$)/.test(value));
  return listens ? "the file tells uncaught exceptions from rejections" : undefined;
}
