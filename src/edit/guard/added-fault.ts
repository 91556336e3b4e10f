import type { SyntaxFault } from "../../languages/editing";
import { splitLines } from "../../text/lines";
import { MAX_STUDIED_CHARACTERS } from "../limits";
import { netBlocks, scanLines } from "../lines/scan";
import type { LineSyntax } from "../lines/syntax";

/**
 * The fault that an edit is to blame for, given those that a grammar finds before and after it. Grammars reject some
 * valid code, and recover from one error in different ways as the text around it changes. So a fault is sure only when
 * brackets no longer pair up, or a trusted grammar finds a new kind.
 */
export function addedFault(
  source: string,
  known: SyntaxFault[],
  edited: string,
  faults: SyntaxFault[],
  syntax: LineSyntax,
): { fault: SyntaxFault; isSure: boolean } | undefined {
  const knownLines = new Set(known.map((fault) => lineOf(source, fault)));
  const fresh = faults.filter((fault) => !knownLines.has(lineOf(edited, fault)));
  const first = fresh[0] ?? faults[0];
  if (first && unbalances(source, edited, syntax)) return { fault: first, isSure: true };
  if (faults.length <= known.length || addsPreprocessing(source, edited, syntax)) return undefined;
  const problems = new Set(known.map(({ problem }) => problem));
  const fault = known.length === 0 ? first : fresh.find(({ problem }) => !problems.has(problem));
  return fault && { fault, isSure: syntax.traits.trustedGrammar === true };
}

export function unbalances(source: string, edited: string, syntax: LineSyntax): boolean {
  const open = (text: string) =>
    Math.abs(scanLines(splitLines(text), syntax).reduce((sum, { code }) => sum + netBlocks(code, syntax), 0));
  return open(edited) > open(source);
}

/** Whether the edited text has a line with a macro or a template's directive that the source lacks. */
export function addsPreprocessing(source: string, edited: string, { traits: { preprocessed } }: LineSyntax): boolean {
  if (!preprocessed) return false;
  const known = new Set(splitLines(source));
  return splitLines(edited).some(
    (line) => !known.has(line) && preprocessed.test(line.slice(0, MAX_STUDIED_CHARACTERS)),
  );
}

function lineOf(text: string, { offsetUtf16 }: SyntaxFault): string {
  const end = text.indexOf("\n", offsetUtf16);
  return text.slice(text.lastIndexOf("\n", offsetUtf16 - 1) + 1, end === -1 ? undefined : end);
}
