import type { Code } from "./code";
import { skimBraced } from "./skim-braced";
import { skimIndented } from "./skim-indented";

/** The code less what cannot hold a definition. Every line keeps its number. */
export function skim({ language: { skimming }, text }: Code): string {
  if (!skimming) return text;
  return skimming.layout === "indented" ? skimIndented(text, skimming) : skimBraced(text, skimming);
}
