import { oneLine } from "../../text/phrases";
import { changedText, type LineChange } from "../draft";
import { BLOCK_END, BLOCK_START } from "../forms/blocks";
import { isFence } from "../forms/fence";
import { MAX_STUDIED_CHARACTERS } from "../limits";
import { markerKind, splitAtMarker } from "../lines/marker";
import { type ScannedLine, scanLines } from "../lines/scan";
import { depthOf, hasWord } from "../lines/shape";
import type { LineSyntax } from "../lines/syntax";
import { type Rejection, reject } from "../outcome";
import type { Target } from "../target";

const FRAMING = /^(?:<{7} |>{7} |\*\*\* (?:Begin Patch|End Patch|(?:Update|Add|Delete) File:)|@@ -\d|@@$)/;
const MAX_REMARK_CHARACTERS = 60;
const SPEAKS_OF_OLD_CODE =
  /^\W+(?:existing|previous|original|remaining|rest|same|etc)\b|\b(?:unchanged|as before|stays here)\b|不变|省略|其余|既存|変更なし|생략|sin cambios|sem alteraç|inchangé|unverändert|без изменений/i;

/** Refuses new lines that belong to the way that the edit was written, and not to the file. */
export function leftover(changes: readonly LineChange[], target: Target): Rejection | undefined {
  if (target.holdsDiffs) return undefined;
  const { syntax } = target;
  const isCode = (line: string) => hasWord(line) && !syntax.isComment(line.trim());
  for (const { start, end, added } of changes) {
    const replaces = target.lines.slice(start, end).filter(hasWord).length;
    const shortens = replaces > added.filter(hasWord).length;
    const losesCode = target.lines.slice(start, end).filter(isCode).length > added.filter(isCode).length;
    let scanned: ScannedLine[] | undefined;
    for (const [at, line] of added.entries()) {
      const text = line.trim();
      const stands =
        isMarker(text, shortens) ||
        (replaces > 0 && isElision(text, syntax)) ||
        (losesCode && standsIn(added, at, syntax));
      const what = stands ? "marker" : isFraming(line, target) ? "divider" : undefined;
      if (what === undefined) continue;
      if (target.linesWith(text).length > 0) continue;
      scanned ??= scanLines(changedText(target.lines, [{ start, end, added }]).split("\n"), syntax);
      if ((what === "divider" || replaces === 0) && scanned[start + at]?.within?.isComment === false) continue;
      const remedy =
        what === "marker"
          ? "Write out the lines that it stands for, or leave them out of both sides."
          : "Check the edit's form.";
      return reject(
        "marker-left",
        `The edit would leave the ${what} "${oneLine(text, 80)}" in the file.`,
        remedy,
        end > start ? [{ start, end }] : [],
      );
    }
  }
  return undefined;
}

/** A doubtful marker, or bare dots in a comment, counts only where it takes the place of more lines. */
function isMarker(text: string, shortens: boolean): boolean {
  const kind = markerKind(text);
  const explicit = /\b(?:existing|unchanged|rest of|remaining|omitted|previous)\b/i.test(text);
  if (kind === "keep") return explicit || shortens;
  if (kind === "maybe") return shortens && text !== "...";
  return splitAtMarker(text) !== undefined && (explicit || shortens);
}

/** A list or a pair of braces that starts with a marker, as in `= [..., 4]`. */
function isElision(text: string, syntax: LineSyntax): boolean {
  if (!text.includes("...") && !text.includes("/*")) return false;
  if (/[=:] [[{(]\.{3}(?:,|[\]})](?![\w*[]))/.test(scanLines([text], syntax)[0]?.code ?? "")) return true;
  const comment = /^[^"'`]+?(\/\*.*?\*\/)/.exec(text.slice(0, MAX_STUDIED_CHARACTERS))?.[1];
  return comment !== undefined && markerKind(comment) === "keep" && /existing|rest of|unchanged/i.test(comment);
}

/** In place of more lines: dots among statements, or a short remark on old code with no code of its own below it. */
function standsIn(added: readonly string[], at: number, syntax: LineSyntax): boolean {
  const [above = "", line = "", below = ""] = [added[at - 1], added[at], added[at + 1]];
  const text = line.trim();
  if (text === "...")
    return [above, below].some((other) => /\w.*[^"]$/.test(other) && depthOf(other) === depthOf(line));
  const alone = !syntax.isComment(above.trim()) && !hasWord(below);
  return (
    alone &&
    /^(?:\/\/|# |\/\*|<!--)/.test(text) &&
    text.length <= MAX_REMARK_CHARACTERS &&
    SPEAKS_OF_OLD_CODE.test(text)
  );
}

function isFraming(line: string, { syntax, classification }: Target): boolean {
  if (BLOCK_START.test(line) && line.includes("<")) return true;
  if (BLOCK_END.test(line) || FRAMING.test(line)) return true;
  return !syntax.isProse && !classification.code && (/^={7}$/.test(line) || isFence(line));
}
