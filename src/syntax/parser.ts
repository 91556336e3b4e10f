import { Language as Grammar, Parser, type Range, type Tree } from "web-tree-sitter";
import { readAsset } from "../base/assets";
import { remembered } from "../base/remembered";
import type { Language } from "../languages/language";
import { runtimeModule } from "./runtime";

const PARSE_TIMEOUT_MS = 10_000;

/**
 * Parses a text, or only its `includedRanges`, reusing `editedTree` where that is given. Returns undefined when the grammar hangs or crashes.
 * The caller deletes the tree.
 */
export type Parse = (text: string, editedTree?: Tree, includedRanges?: Range[]) => Tree | undefined;

let runtime: Promise<void> | undefined;
const grammars = new Map<string, Grammar>();
const parsers = new Map<string, Parse>();

/** Once this has resolved, grammars, parsers and queries are had without waiting. */
export function startRuntime(): Promise<void> {
  runtime ??= Parser.init({ instantiateWasm });
  return runtime;
}

/** Loads a language's grammar on first use. */
export function grammarOf({ id }: Language): Grammar {
  return remembered(grammars, id, () => Grammar.loadSync(new WebAssembly.Module(readAsset(`${id}.wasm`))));
}

function instantiateWasm(
  imports: Bun.WebAssembly.Imports,
  done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
): void {
  done(new WebAssembly.Instance(runtimeModule(), imports), runtimeModule());
}

export function parserOf(language: Language): Parse {
  return remembered(parsers, language.id, () => createParser(grammarOf(language)));
}

export async function loadParser(language: Language): Promise<Parse> {
  await startRuntime();
  return parserOf(language);
}

function createParser(grammar: Grammar): Parse {
  let parser = new Parser().setLanguage(grammar);
  return (text, editedTree, includedRanges) => {
    let deadlineMs = performance.now() + PARSE_TIMEOUT_MS;
    const isLate = () => performance.now() > deadlineMs;
    try {
      // A lexer that goes over the same text again and again reports no progress. Only the end of its input stops it.
      const read = (index: number) => (isLate() ? "" : text.slice(index));
      const tree = parser.parse(read, editedTree, { includedRanges, progressCallback: isLate });
      if (tree && !isLate()) {
        // The tree goes on reading its nodes' text in the same way.
        deadlineMs = Number.POSITIVE_INFINITY;
        return tree;
      }
      tree?.delete();
      parser.reset();
      return undefined;
    } catch {
      // A parser stays broken after its grammar has crashed.
      parser = new Parser().setLanguage(grammar);
      return undefined;
    }
  };
}

/** Whether a word is a keyword somewhere in a grammar, be it a name elsewhere. */
export function isKeywordOf(language: Language, word: string): boolean {
  return grammarOf(language).idForNodeType(word, false) !== null;
}
