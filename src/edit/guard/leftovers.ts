import { oneLine } from "../../text/phrases";
import type { LineChange } from "../draft";
import { BLOCK_END, BLOCK_START } from "../forms/blocks";
import { isFence } from "../forms/fence";
import { markerKind, splitAtMarker } from "../lines/marker";
import { quotedLines } from "../lines/quoted";
import { hasWord } from "../lines/shape";
import { type Rejection, reject } from "../outcome";
import { holdsDiffs, type Target } from "../target";

const FRAMING = /^(?:<{7} |>{7} |\*\*\* (?:Begin Patch|End Patch|(?:Update|Add|Delete) File:)|@@ -\d|@@$)/;

/** Refuses new lines that belong to the way that the edit was written, and not to the file. */
export function leftover(changes: readonly LineChange[], target: Target): Rejection | undefined {
  if (holdsDiffs(target)) return undefined;
  let known: Set<string> | undefined;
  for (const { start, end, added } of changes) {
    const replaces = target.lines.slice(start, end).filter(hasWord).length;
    const shortens = replaces > added.filter(hasWord).length;
    let quoted: boolean[] | undefined;
    for (const [at, line] of added.entries()) {
      const text = line.trim();
      const what = isMarker(text, shortens) ? "marker" : isFraming(line, target) ? "divider" : undefined;
      if (what === undefined) continue;
      known ??= new Set(target.lines.map((own) => own.trim()));
      if (known.has(text)) continue;
      quoted ??= quotedLines([...target.lines.slice(0, start), ...added]);
      if ((what === "divider" || replaces === 0) && quoted[start + at]) continue;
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

function isFraming(line: string, { prose, language }: Target): boolean {
  if (BLOCK_START.test(line) && line.includes("<")) return true;
  if (BLOCK_END.test(line) || FRAMING.test(line)) return true;
  return !prose && language === undefined && (/^={7}$/.test(line) || isFence(line));
}
