import type { Language } from "../../wasm/languages";
import { loadParser } from "../syntax/parser";
import { splitLines } from "../text/lines";
import { changedRegion } from "./guard/changed-region";
import { dataCheck } from "./guard/data-faults";
import type { SyntaxFault } from "./guard/fault";
import { indentationFaults } from "./guard/python-indentation";
import { TreeFaults } from "./guard/tree-faults";
import { netBrackets } from "./lines/shape";

/** Gives the first syntax error that an edited text has and its source does not. */
export type SyntaxGuard = (edited: string) => SyntaxFault | undefined;

// Conditionals and macros can stand where no grammar expects them.
const CONDITIONAL = /^[ \t]*#[ \t]*endif/gm;
const MACRO = /^\s*(?:\w+ ){0,4}[A-Z][A-Z\d]*_[A-Z\d_]+(?:\(|\s*$| \w)/;

/**
 * Lends a guard for a language, or for a data format by its extension. It parses as little as it can: the changed
 * items alone, then the whole edited text if they are many or show errors, and only then the source.
 */
export async function withSyntaxGuard<T>(
  source: string,
  syntax: Language | string,
  use: (guard: SyntaxGuard) => T,
): Promise<T> {
  if (typeof syntax === "string") {
    const check = dataCheck(syntax);
    return use((edited) => {
      const [fault] = check?.(edited) ?? [];
      return fault && check?.(source).length === 0 ? fault : undefined;
    });
  }
  const trees = new TreeFaults(await loadParser(syntax));
  const verdicts = new Map<string, SyntaxFault | undefined>();
  let known: SyntaxFault[] | undefined;
  const faultsOf = (text: string) => trees.of(text)?.concat(syntax.id === "ruby" ? trees.strayEnds() : []);
  const treeFault = (edited: string) => {
    // Outside its opening tag, any text is valid PHP.
    const region = syntax.id === "php" ? undefined : changedRegion(source, edited);
    if (region?.every((text) => faultsOf(text)?.length === 0)) return undefined;
    const faults = faultsOf(edited) ?? [];
    if (faults.length === 0) return undefined;
    known ??= faultsOf(source);
    return known && addedFault(source, known, edited, faults, syntax);
  };
  const indentationFault = (edited: string) => {
    const faults = syntax.id === "python" ? indentationFaults(edited) : [];
    return faults.length === 0 ? undefined : unexplained(source, indentationFaults(source), edited, faults)[0];
  };
  try {
    return use((edited) => {
      if (!verdicts.has(edited)) verdicts.set(edited, treeFault(edited) ?? indentationFault(edited));
      return verdicts.get(edited);
    });
  } finally {
    trees.release();
  }
}

/**
 * Grammars reject some valid code, and recover from one error in different ways as the text around it changes.
 * So where the source has errors, or a preprocessor is at work, an edit is to blame only for unmatched brackets
 * or for a new kind of error.
 */
function addedFault(
  source: string,
  known: SyntaxFault[],
  edited: string,
  faults: SyntaxFault[],
  { id }: Language,
): SyntaxFault | undefined {
  const conditionals = (text: string) => text.match(CONDITIONAL)?.length ?? 0;
  const hasPreprocessor = ["c", "cpp", "csharp"].includes(id);
  const addsConditional = hasPreprocessor && conditionals(edited) > conditionals(source);
  const preprocessed = (fault: SyntaxFault) =>
    addsConditional || (hasPreprocessor && MACRO.test(lineOf(edited, fault)));
  if (known.length === 0 && !faults.some(preprocessed)) return faults[0];
  const fresh = unexplained(source, known, edited, faults);
  if (Math.abs(openBrackets(edited)) > Math.abs(openBrackets(source))) return fresh[0] ?? faults[0];
  if (fresh.some(preprocessed)) return undefined;
  const problems = new Set(known.map(({ problem }) => problem));
  return faults.length > known.length ? fresh.find(({ problem }) => !problems.has(problem)) : undefined;
}

/** The faults that stand on other lines than the source's do, when there are more of them. */
function unexplained(source: string, known: SyntaxFault[], edited: string, faults: SyntaxFault[]): SyntaxFault[] {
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
