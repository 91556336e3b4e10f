import type { SyntaxCheck, SyntaxFault } from "../languages/editing";
import { type FileType, hasGrammar, type Language } from "../languages/language";
import { loadParser } from "../syntax/parser";
import { lineAt, lineStarts } from "../text/lines";
import { changedText, type LineChange } from "./draft";
import { abridged } from "./guard/abridged";
import { addedFault } from "./guard/added-fault";
import { TreeFaults } from "./guard/tree-faults";

/** `line` is counted from 1 in the edited text, where the check can tell it. */
interface AddedError {
  problem: string;
  line: number | undefined;
}

/** Gives the first syntax error that some changes add to a file. */
export type SyntaxGuard = (changes: readonly LineChange[]) => AddedError | undefined;

/**
 * Lends a guard for a language, or for a data format by its extension. It parses as little as it can: the edited text
 * abridged, then all of it if that shows errors, and only then the source.
 */
export async function withSyntaxGuard<T>(
  lines: readonly string[],
  syntax: FileType | undefined,
  use: (guard: SyntaxGuard) => T,
): Promise<T> {
  if (!syntax || !hasGrammar(syntax) || syntax.content !== "code")
    return use(dataGuard(lines, await syntax?.editing?.loadParser?.()));
  const trees = new TreeFaults(await loadParser(syntax));
  try {
    return use(remembering(codeGuard(lines, syntax, trees)));
  } finally {
    trees.release();
  }
}

function dataGuard(lines: readonly string[], check: SyntaxCheck | undefined): SyntaxGuard {
  return (changes) => {
    if (!check) return undefined;
    const edited = changedText(lines, changes);
    const [fault] = check(edited);
    return fault && check(changedText(lines, [])).length === 0 ? located(fault, edited) : undefined;
  };
}

function codeGuard(lines: readonly string[], language: Language, trees: TreeFaults): SyntaxGuard {
  const inTree = (text: string) => trees.of(text, language.editing?.extraFaults);
  let known: SyntaxFault[] | undefined;
  return (changes) => {
    const short = abridged(lines, changes, language);
    if (short !== undefined && inTree(short)?.length === 0) return undefined;
    const [source, edited] = [changedText(lines, []), changedText(lines, changes)];
    const faults = inTree(edited) ?? [];
    if (faults.length > 0) known ??= inTree(source);
    const fault = known && addedFault(source, known, edited, faults, language);
    return fault && located(fault, edited);
  };
}

/** A snippet's reading is checked when it is chosen, and again before it is applied. */
function remembering(guard: SyntaxGuard): SyntaxGuard {
  const verdicts = new Map<string, AddedError | undefined>();
  return (changes) => {
    const key = JSON.stringify(changes);
    if (!verdicts.has(key)) verdicts.set(key, guard(changes));
    return verdicts.get(key);
  };
}

function located({ problem, offsetUtf16 }: SyntaxFault, edited: string): AddedError {
  return { problem, line: offsetUtf16 < 0 ? undefined : lineAt(lineStarts(edited), offsetUtf16) };
}
