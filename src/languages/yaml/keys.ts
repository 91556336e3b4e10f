import type { Page } from "../../text/page";
import { matchEnd, skipIndent } from "../../text/scanning";
import { keyIn, MAX_NESTING, type Part } from "../part";

interface OpenKey {
  part: Part;
  /** An item counts half a column more than its dash, which may stand right under the key of its list. */
  column: number;
  items: number;
  /** Whether its value has begun as text or in brackets, so that every deeper line belongs to that. */
  isClosed: boolean;
}

/** YAML allows a key 1,024 characters. */
const MAX_KEY_CHARACTERS = 1_100;
const KEY = /(?:[&!]\S* +){0,2}(?:"((?:[^"\\]|\\.)*)" *|'((?:[^']|'')*)' *|([^\s"'#[{|>](?:[^ ]| (?!#))*?)):(?=\s|$)/y;
const DASH = /-(?=\s|$)/y;
/** Only an anchor, a tag or a comment is left on the line. */
const NO_VALUE = /(?:[&!]\S*(?:\s+|$)){0,2}(?:#|\s*$)/y;
const DOCUMENT_MARK = /^(?:---|\.\.\.)(?:\s|$)/;

/** Every key and item that is written in block style. It goes by indentation alone, so templates do not mislead it. */
export function yamlKeys(page: Page): Part[] {
  const keys: Part[] = [];
  const open: OpenKey[] = [];
  let topItems = 0;
  const begin = (key: string | undefined, column: number, line: number) => {
    while ((open.at(-1)?.column ?? -1) >= column) open.pop();
    const parent = open.at(-1);
    const part = keyIn(parent?.part, key ?? (parent ? parent.items++ : topItems++), line);
    keys.push(part);
    open.push({ part, column, items: 0, isClosed: open.length + 1 >= MAX_NESTING });
  };
  for (let line = 1; line <= page.lineCount; line++) {
    if (page.isBlank(line)) continue;
    const indent = page.indentOf(line);
    const text = page.line(line).slice(0, indent + MAX_KEY_CHARACTERS);
    const last = open.at(-1);
    if (DOCUMENT_MARK.test(text)) {
      open.length = topItems = 0;
    } else if (!last?.isClosed || indent <= last.column) {
      if (text.startsWith("#", indent) || text.startsWith("{{", indent) || text.startsWith("{%", indent)) continue;
      let at = indent;
      const isOpen = () => at === indent || !open.at(-1)?.isClosed;
      for (; isOpen() && matchEnd(DASH, text, at) !== -1; at = skipIndent(text, at + 1))
        begin(undefined, at + 0.5, line);
      KEY.lastIndex = at;
      const key = isOpen() ? KEY.exec(text) : null;
      if (key) {
        begin(key[1] ?? key[2] ?? key[3]?.trimEnd(), at, line);
        at = skipIndent(text, KEY.lastIndex);
      }
      const owner = open.at(-1);
      if (owner && matchEnd(NO_VALUE, text, at) === -1) owner.isClosed = true;
    }
    for (const { part } of open) part.endLine = line;
  }
  return keys;
}
