// Plans snippets that have little context, and counts the right, refused and wrong results, also by confidence.
// Usage: bun scripts/bench/edits-thin.ts [FILE.jsonl | FOLDER]... [--seed N]
// A file has a case on each line: file, code, instructions, edit and expected. FOLDER holds the case generator
// (thin_edits.py) and its data/ folder. With neither, the tests' own cases are run.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { snippetCases, withoutBlankLines } from "../../test/support/snippet-cases";
import { prepareAssets } from "../assets/prepare";

await prepareAssets();
const { planEdit } = await import("../../src/edit/plan");
const { applySplices } = await import("../../src/text/splice");

interface Case {
  shape?: string;
  file: string;
  code: string;
  instructions: string;
  edit: string;
  /** Several where any of them will do. */
  expected: string | string[];
}

const PRINT_CASES = `
import json, pathlib, random, sys, thin_edits
for case in thin_edits.generated(pathlib.Path("data"), random.Random(int(sys.argv[1]))):
    print(json.dumps({**vars(case), "right": None, "expected": case.right}))`;

const { values, positionals } = parseArgs({
  options: { seed: { type: "string", default: "1" } },
  allowPositionals: true,
});

const counts: Record<string, Record<"right" | "refused" | "wrong", number>> = {};
for (const source of positionals.length > 0 ? positionals : ["tests"]) {
  for (const { shape = source, file, code, instructions, edit, expected } of casesOf(source)) {
    const plan = await planEdit({ path: file, source: code, instructions, edit });
    const isRight = (result: string) => [expected].flat().map(withoutBlankLines).includes(withoutBlankLines(result));
    const verdict = plan.ok ? (isRight(applySplices(code, plan.splices)) ? "right" : "wrong") : "refused";
    for (const row of plan.ok ? [shape, `confidence ${plan.confidence}`] : [shape]) {
      counts[row] ??= { right: 0, refused: 0, wrong: 0 };
      counts[row][verdict]++;
    }
  }
}
console.table(Object.fromEntries(Object.entries(counts).sort(([a], [b]) => a.localeCompare(b))));

function casesOf(source: string): Case[] {
  if (positionals.length === 0)
    return snippetCases().map(({ path, source, meant, ...rest }) => ({
      ...rest,
      file: path,
      code: source,
      expected: meant,
    }));
  const text = source.endsWith(".jsonl")
    ? readFileSync(source, "utf8")
    : Bun.spawnSync(["python3", "-B", "-c", PRINT_CASES, values.seed], {
        cwd: source,
        stderr: "inherit",
      }).stdout.toString();
  return text.split("\n").flatMap((line) => (line ? JSON.parse(line) : []));
}
