import type { Language } from "../../wasm/languages";
import { loadParser } from "../syntax/parser";
import { applySplices, type Splice } from "../text/splice";

export interface SyntaxFault {
  /** In the edited text, counted from 1. */
  line: number;
  problem: string;
}

/** The first syntax error that the splices add to the source, if they add any. */
export async function addedSyntaxError(
  source: string,
  splices: readonly Splice[],
  language: Language,
): Promise<SyntaxFault | undefined> {
  const parse = await loadParser(language);
  const errorLines = (text: string) => {
    const tree = parse(text);
    const lines = tree?.rootNode.hasError ? [tree.rootNode.descendantsOfType("ERROR")[0]?.startPosition.row ?? 0] : [];
    tree?.delete();
    return lines;
  };
  const [row] = errorLines(applySplices(source, splices));
  return row === undefined || errorLines(source).length > 0 ? undefined : { line: row + 1, problem: "invalid syntax" };
}
