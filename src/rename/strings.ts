import type { StringMention } from "../references/scan";
import { isTypeMember } from "../semantics/describe";
import type { Entity } from "../semantics/facts/facts";

/** How much of a string is looked at on each side of the name. */
const CONTEXT_CHARACTERS = 100;
const WHOLE_STRING = /^§$/;
const ONE_WORD = /^\p{Ll}+$/u;
/** Matches the line up to a string that is only returned, joined, stored or reported. */
const BEFORE_DATA =
  /(?:\breturn|\+|^(?!.*\bkeyof\b)[^([{]*\s:?=|\b(?:print\w*|log\w*|debug|info|warn\w*|error|raise \w+|throw new \w+)\()\s*["'`]$/i;

/**
 * The strings through which a program may reach a symbol, as in `attrgetter("total")`. Far from the symbol, a string
 * that is one plain word is taken for data. `usingPaths` are the files that declare or use the symbol.
 */
export function stringsNaming(
  entity: Entity,
  strings: readonly StringMention[],
  usingPaths: ReadonlySet<string>,
): StringMention[] {
  const { name, scope } = entity;
  const owner = scope.entity?.name;
  const isNear = new Map<string, boolean>();
  return strings.filter(({ source: { path, page, language }, offsetUtf16, literal }) => {
    const { naming } = language.scoping;
    const form = naming ? naming.inStrings?.[isTypeMember(entity) ? "member" : "free"] : WHOLE_STRING;
    const end = offsetUtf16 + name.length;
    const before = page.text.slice(Math.max(literal.startUtf16, offsetUtf16 - CONTEXT_CHARACTERS), offsetUtf16);
    const after = page.text.slice(end, Math.min(literal.endUtf16, end + CONTEXT_CHARACTERS));
    const text = `${before.replace(/^["'`]/, "")}§${after.replace(/["'`]$/, "")}`;
    if (!form?.test(text)) return false;
    if (!WHOLE_STRING.test(text)) return true;
    const lineStart = Math.max(page.startOf(page.lineOf(offsetUtf16)), offsetUtf16 - CONTEXT_CHARACTERS);
    if (BEFORE_DATA.test(page.text.slice(lineStart, offsetUtf16))) return false;
    if (!ONE_WORD.test(name)) return true;
    return isNear.getOrInsertComputed(
      path,
      () => usingPaths.has(path) || (owner !== undefined && page.text.includes(owner)),
    );
  });
}
