import type { Tree } from "web-tree-sitter";
import type { Code } from "../languages/classify";
import type { Parse } from "./parser";
import { skimBraced } from "./skim-braced";
import { skimIndented } from "./skim-indented";

/** A tree, which the caller deletes, and the text that it was made of. */
interface Parsed {
  text: string;
  tree: Tree;
}

/** Parses the code less what cannot hold a definition. Every line keeps its number. */
export function parseSkimmed(code: Code, parse: Parse): Parsed | undefined {
  const text = skim(code);
  const tree = parse(text);
  if (!tree?.rootNode.hasError || !code.language.skimming?.mayMisread?.test(code.text)) return tree && { text, tree };
  const whole = parse(code.text);
  if (whole && !whole.rootNode.hasError) {
    tree.delete();
    return { text: code.text, tree: whole };
  }
  whole?.delete();
  return { text, tree };
}

export function skim({ language: { skimming }, text }: Code): string {
  if (!skimming) return text;
  return skimming.layout === "indented" ? skimIndented(text, skimming) : skimBraced(text, skimming);
}
