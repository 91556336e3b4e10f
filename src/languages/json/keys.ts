import type { Page } from "../../text/page";
import { endAfter, stringEnd } from "../../text/scanning";
import { keyIn, MAX_NESTING, type Part } from "../part";

export interface JsonKey extends Part {
  /** Where its value stands, quotes included, if that is a string. */
  string?: readonly [startUtf16: number, endUtf16: number];
}

/** An object or a list that is open. */
interface Container {
  owner: JsonKey | undefined;
  /** For a list, how many items it has had. */
  items: number | undefined;
  /** The member that is being read, until a comma ends it. */
  member?: JsonKey | undefined;
}

const TOKEN = /\/[/*]|[^\s"'{}[\],:/]+|\S/g;

/** Every key and item, also of JSON with comments, JSON5 and a text that breaks off. */
export function jsonKeys(page: Page, maxDepth = MAX_NESTING): JsonKey[] {
  const { text } = page;
  const keys: JsonKey[] = [];
  const open: Container[] = [];
  let tooDeep = 0;
  let line = 1;
  for (let at = 0; ; ) {
    TOKEN.lastIndex = at;
    const { 0: token, index = 0 } = TOKEN.exec(text) ?? {};
    if (token === undefined) break;
    const isString = token === '"' || token === "'";
    at = isString ? stringEnd(text, index) : TOKEN.lastIndex;
    if (token === "//" || token === "/*") {
      at = endAfter(text, token === "//" ? "\n" : "*/", at);
      continue;
    }
    while (page.startOf(line + 1) <= index) line++;
    const [opens, closes] = [token === "{" || token === "[", token === "}" || token === "]"];
    if (closes && tooDeep === 0) open.pop();
    const container = open.at(-1);
    if (tooDeep > 0) {
      tooDeep += +opens - +closes;
    } else if (container && token === ",") {
      container.member = undefined;
    } else if (container && !container.member && !closes) {
      const name = container.items ?? (isString ? text.slice(index + 1, at - 1) : token);
      container.member = keyIn(container.owner, name, line);
      keys.push(container.member);
      if (container.items === undefined && !opens) continue;
      if (container.items !== undefined) container.items++;
    }
    const member = container?.member;
    if (member) member.endLine = line;
    if (tooDeep > 0) continue;
    if (member && isString) member.string = [index, at];
    if (opens && open.length >= maxDepth) tooDeep = 1;
    else if (opens) open.push({ owner: member, items: token === "[" ? 0 : undefined });
  }
  for (const { owner } of open) if (owner) owner.endLine = line;
  return keys;
}
