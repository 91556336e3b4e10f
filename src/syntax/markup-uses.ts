import { lineAt, lineStarts } from "../text/lines";
import type { Use } from "./usage";

const BRACES = /\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}/;
/** The value of `:total`, `@click`, `#row` or `v-if`. */
const DIRECTIVE_VALUE = /(?<=\s(?:[:@#]|v-)[\w.:[\]-]*=")[^"]*/;
/** A component's tag, or the function that a Svelte directive names. */
const NAME_ALONE = /(?<=<)[A-Z][\w.]*|(?<=\s(?:use|transition|in|out|animate):)\w+/;
const EXPRESSION = new RegExp([BRACES, DIRECTIVE_VALUE, NAME_ALONE].map(({ source }) => source).join("|"), "g");
const TOKEN = /'[^'\n]*'|"[^"\n]*"|(?<dot>(?<!\.)\.)?(?<name>[\p{L}_$][\p{L}\p{N}_$]*)(?<next>[(:])?/gu;

/**
 * The names in the expressions of a component's markup, which no grammar here parses. One that `isDeclared` at the top
 * of the script means that; any other may be a member of the component, or of anything.
 */
export function markupUses(markup: string, isDeclared: (name: string) => boolean): Use[] {
  const starts = lineStarts(markup);
  const uses: Use[] = [];
  for (const expression of markup.matchAll(EXPRESSION)) {
    for (const { groups: { dot, name, next } = {}, index } of expression[0].matchAll(TOKEN)) {
      if (name === undefined || next === ":") continue;
      uses.push({
        name,
        line: lineAt(starts, expression.index + index),
        // Outside every scope of the script.
        offsetUtf16: -1,
        role: next === "(" ? "call" : "mention",
        form: dot === undefined && isDeclared(name) ? "bare" : "loose",
      });
    }
  }
  return uses;
}
