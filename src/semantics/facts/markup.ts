import { type LexicalScope, type Reference, UNKNOWN_EXPRESSION, type Use } from "./facts";

const BRACES = /\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}/;
/** The value of `:total`, `@click`, `#row` or `v-if`. */
const DIRECTIVE_VALUE = /(?<=\s(?:[:@#]|v-)[\w.:[\]-]*=")[^"]*/;
/** A component's tag, or the function that a directive names. */
const NAME_ALONE = /(?<=<\/?)[A-Z][\w.]*|(?<=\s(?:use|transition|in|out|animate):)\w+/;
const EXPRESSION = new RegExp([BRACES, DIRECTIVE_VALUE, NAME_ALONE].map(({ source }) => source).join("|"), "g");
const TOKEN = /'[^'\n]*'|"[^"\n]*"|(?<dot>(?<!\.)\.)?(?<word>[\p{L}_$][\p{L}\p{N}_$]*)(?<next>[(:])?/gu;
const HYPHENATED_TAG = /(?<=<\/?)[a-z][a-z\d]*(?:-[a-z\d]+)+/g;

/** The names in the tags and expressions of a component's markup, which no grammar here parses. */
export function markupUses(markup: string, scope: LexicalScope): Use[] {
  const uses: Use[] = [];
  for (const expression of markup.matchAll(EXPRESSION)) {
    let before: Use | undefined;
    for (const { groups: { dot = "", word, next } = {}, index } of expression[0].matchAll(TOKEN)) {
      if (word === undefined || next === ":") continue;
      const at = { name: word, scope, offsetUtf16: expression.index + index + dot.length };
      const isChained = before !== undefined && before.offsetUtf16 + before.word.length === at.offsetUtf16 - 1;
      const of = before && isChained ? before.reference : UNKNOWN_EXPRESSION;
      // A name alone in braces may be a shorthand, whose key a rename must keep.
      const isAttribute = /<\w[^<>]*\s$/.test(markup.slice(Math.max(0, expression.index - 400), expression.index));
      const isAlone =
        /^[{,]\w+[,}]$/.test(around(expression[0], index, word.length)) &&
        (isAttribute || !/^\{+[^{,]*\}+$/.test(expression[0]));
      const reference: Reference = dot
        ? { kind: "member", of, ...at }
        : { kind: "name", form: isAlone ? "loose" : "token", ...at };
      before = { word, offsetUtf16: at.offsetUtf16, role: next === "(" ? "call" : "mention", reference };
      uses.push(before);
    }
  }
  for (const { 0: word, index: offsetUtf16 } of markup.matchAll(HYPHENATED_TAG)) {
    const name = word.replace(/(?:^|-)(.)/g, (_, first: string) => first.toUpperCase());
    uses.push({
      word,
      offsetUtf16,
      role: "mention",
      reference: { kind: "name", form: "token", name, scope, offsetUtf16 },
    });
  }
  return uses;
}

/** A word with the nearest character on each side that is not a space. */
function around(text: string, index: number, length: number): string {
  const [before, after] = [text.slice(Math.max(0, index - 80), index), text.slice(index + length, index + length + 80)];
  return before.trimEnd().slice(-1) + text.slice(index, index + length) + after.trimStart().slice(0, 1);
}
