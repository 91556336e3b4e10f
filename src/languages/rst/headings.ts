import type { Page } from "../../text/page";
import type { Heading } from "../language";

/** A shorter line under a longer title is ordinary text. */
const SURE_RULE_CHARACTERS = 4;

/** A title's level is the place of its kind of underline among those that the document has used so far. */
export function* rstHeadings(page: Page): Generator<Heading> {
  const styles: string[] = [];
  let lastUnderline = 0;
  for (let line = 1; line < page.lineCount; line++) {
    const underline = ruleAt(page, line + 1);
    if (!underline || page.isBlank(line)) continue;
    const title = page.line(line).trim();
    const hasOverline = line - 1 > lastUnderline && ruleAt(page, line - 1) === underline;
    const startsParagraph = line - 1 === lastUnderline || page.isBlank(line - 1) || page.indentOf(line - 1) > 0;
    if (!hasOverline && (!startsParagraph || page.indentOf(line) > 0 || ruleAt(page, line))) continue;
    if (underline.length < Math.min(title.length, SURE_RULE_CHARACTERS)) continue;
    const style = underline.slice(0, 1).repeat(hasOverline ? 2 : 1);
    if (!styles.includes(style)) styles.push(style);
    yield { line, startLine: hasOverline ? line - 1 : line, level: styles.indexOf(style) + 1, title };
    lastUnderline = ++line;
  }
}

/** The line, if it repeats one punctuation mark. */
function ruleAt(page: Page, line: number): string | undefined {
  const mark = page.text.charAt(page.startOf(line));
  if (!/[!-/:-@[-`{-~]/.test(mark)) return undefined;
  const text = page.line(line).trimEnd();
  return text === mark.repeat(text.length) ? text : undefined;
}
