import type { SyntaxFault } from "../../languages/editing";
import type { Language } from "../../languages/language";
import { splitLines } from "../../text/lines";
import { netBrackets } from "../lines/shape";

// Conditionals and macros can stand where no grammar expects them.
const CONDITIONAL = /^[ \t]*#[ \t]*endif/gm;

/**
 * Grammars reject some valid code, and recover from one error in different ways as the text around it changes.
 * So where the source has errors, or a preprocessor is at work, an edit is to blame only for unmatched brackets
 * or for a new kind of error.
 */
export function addedFault(
  source: string,
  known: SyntaxFault[],
  edited: string,
  faults: SyntaxFault[],
  { editing }: Language,
): SyntaxFault | undefined {
  if (faults.length === 0) return undefined;
  const conditionals = (text: string) => text.match(CONDITIONAL)?.length ?? 0;
  const hasPreprocessor = editing?.preprocessed !== undefined;
  const addsConditional = hasPreprocessor && conditionals(edited) > conditionals(source);
  const preprocessed = (fault: SyntaxFault) => addsConditional || editing?.preprocessed?.test(lineOf(edited, fault));
  if (known.length === 0 && editing?.trustedGrammar && !faults.some(preprocessed)) return faults[0];
  const fresh = unexplained(source, known, edited, faults);
  if (Math.abs(openBrackets(edited)) > Math.abs(openBrackets(source))) return fresh[0] ?? faults[0];
  if (!editing?.trustedGrammar || fresh.some(preprocessed)) return undefined;
  const problems = new Set(known.map(({ problem }) => problem));
  return faults.length > known.length ? fresh.find(({ problem }) => !problems.has(problem)) : undefined;
}

/** The faults that stand on other lines than the source's do, when there are more of them. */
export function unexplained(
  source: string,
  known: SyntaxFault[],
  edited: string,
  faults: SyntaxFault[],
): SyntaxFault[] {
  if (faults.length <= known.length) return [];
  const lines = new Set(known.map((fault) => lineOf(source, fault)));
  return faults.filter((fault) => !lines.has(lineOf(edited, fault)));
}

function lineOf(text: string, { offsetUtf16 }: SyntaxFault): string {
  const end = text.indexOf("\n", offsetUtf16);
  return text.slice(text.lastIndexOf("\n", offsetUtf16 - 1) + 1, end === -1 ? undefined : end);
}

function openBrackets(text: string): number {
  return splitLines(text).reduce((open, line) => open + netBrackets(line.trim()), 0);
}
