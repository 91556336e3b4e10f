import type { BracedSkimming } from "../languages/skimming";
import { gap, lineEnds, matchEnd, skipIndent } from "../text/scanning";

/** The end of a longer header says enough. */
const MAX_HEADER_CHARACTERS = 1_000;

/** Bodies inside this many kept ones are kept too, which bounds how often a text is scanned. */
const MAX_KEPT_DEPTH = 12;

/** Drops comments, empties the bodies that define nothing, and applies the language's rewrites. */
export function skimBraced(text: string, rules: BracedSkimming): string {
  const token = new RegExp(`${rules.literal.source}|[{};]`, "g");
  const bodyToken = new RegExp(`${rules.literal.source}|[{}]`, "g");
  let skimmed = "";
  let header = "";
  let done = 0;
  let depth = 0;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const { 0: found, index } = match;
    if (found.startsWith("//") || found.startsWith("/*")) {
      header += text.slice(done, index) + (found.startsWith("//") ? " " : gap(found, 0, found.length));
      done = token.lastIndex;
    } else if (found.length === 1 || found.trimStart().startsWith("#")) {
      header += text.slice(done, index);
      const isBody =
        found === "{" && depth < MAX_KEPT_DEPTH && rules.opensBody.test(header.slice(-MAX_HEADER_CHARACTERS));
      const close = isBody ? bodyEnd(text, index, bodyToken) : -1;
      skimmed += header + found;
      header = "";
      if (found === "{") depth++;
      else if (found === "}") depth--;
      if (close !== -1 && !rules.mayDefine?.test(text.slice(index, close))) {
        skimmed += gap(text, index + 1, close);
        token.lastIndex = close;
      }
      done = token.lastIndex;
    }
  }
  return (rules.rewrites ?? []).reduce(rewrite, skimmed + header + text.slice(done));
}

function rewrite(text: string, [pattern, replacement]: readonly [RegExp, string]): string {
  return text.replace(pattern, (found: string, group: unknown) => {
    const kept = replacement.replace("$1", () => String(group));
    const lost = lineEnds(found, 0, found.length).slice(lineEnds(kept, 0, kept.length).length);
    // A directive that is kept must still reach its last line.
    return kept.trimStart().startsWith("#") ? kept + lost.replaceAll("\n", "\\\n0") : kept + lost;
  });
}

/**
 * The offset of the brace that closes the one at `open`, or -1 when in doubt. Braces may not balance, in a file that
 * is being edited or across the branches of an `#if`, so the indentation must agree, and it decides where they do not.
 */
function bodyEnd(text: string, open: number, token: RegExp): number {
  const firstLineEnd = text.indexOf("\n", open);
  let indent: number | undefined;
  let depth = 1;
  token.lastIndex = open + 1;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const { 0: found, index } = match;
    if (found === "{") depth++;
    if (found !== "}") continue;
    depth--;
    if (firstLineEnd === -1 || index < firstLineEnd) {
      if (depth === 0) return index;
      continue;
    }
    indent ??= indentOfLine(text, open);
    const closingIndent = leadingIndent(text, index);
    if (depth === 0 && closingIndent <= indent) return index;
    if (closingIndent <= indent && endsLine(text, index) && indent < firstIndent(text, firstLineEnd)) {
      return hasOutdentedParagraph(text.slice(open, index), indent) ? -1 : index;
    }
    if (depth === 0) return closingIndent === Number.POSITIVE_INFINITY ? index : -1;
  }
  return -1;
}

function endsLine(text: string, brace: number): boolean {
  return matchEnd(/\};?[ \t]*\r?\n/y, text, brace) !== -1;
}

function indentOfLine(text: string, at: number): number {
  const lineStart = text.lastIndexOf("\n", at) + 1;
  return skipIndent(text, lineStart) - lineStart;
}

/** The indentation before an offset, which is infinite unless that is the first thing on its line. */
function leadingIndent(text: string, at: number): number {
  let start = at;
  while (text.charAt(start - 1) === " " || text.charAt(start - 1) === "\t") start--;
  return text.charAt(start - 1) === "\n" ? at - start : Number.POSITIVE_INFINITY;
}

/** The indentation of the first line of code after a line end. */
function firstIndent(text: string, lineEnd: number): number {
  return /\n([ \t]*)[^\s#]/.exec(text.slice(lineEnd, lineEnd + MAX_HEADER_CHARACTERS))?.[1]?.length ?? 0;
}

/** True where the body's own closing brace is missing, so that it runs into the next definition. Labels do not count. */
function hasOutdentedParagraph(body: string, indent: number): boolean {
  return new RegExp(`\\n[ \\t]{0,${indent}}\\w+\\b(?!:)`).test(body);
}
