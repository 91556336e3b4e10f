import { readFileSync, writeFileSync } from "node:fs";
import { isScriptPath } from "../../../src/patterns/dialects";
import type { PatternName } from "../../../src/patterns/names";
import { rewrite } from "../../../src/patterns/rewrite";

export function scriptsIn(folder: string): string[] {
  return [...new Bun.Glob("**/*").scanSync({ cwd: folder, absolute: true })].filter(isScriptPath).sort();
}

/** A file's text after a pattern. A refusal ends the benchmark, since every file of a real package should be taken. */
export function rewritten(pattern: PatternName, file: string): { text: string; changed: number } {
  const result = rewrite(pattern, file, readFileSync(file, "utf8"));
  if (!result.ok) throw new Error(`${pattern} refused ${file}: ${result.reason}`);
  return result;
}

/** Rewrites files in place, and returns how many sites changed. */
export function rewriteAll(pattern: PatternName, files: readonly string[]): number {
  let sites = 0;
  for (const file of files) {
    const { text, changed } = rewritten(pattern, file);
    writeFileSync(file, text);
    sites += changed;
  }
  return sites;
}
