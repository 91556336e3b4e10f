// Times whole edits, from reading the file to the entry in the undo history, beside one parse of the same file.
// Usage: bun scripts/bench/writing.ts [FOLDER]. It edits a copy.
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { prepareAssets } from "../assets/prepare";
import { fetchPackage } from "./support/packages";

await prepareAssets();
const { languageOf } = await import("../../src/syntax/language");
const { loadParser } = await import("../../src/syntax/parser");
const { applyEdit } = await import("../../src/tools/editing/apply-edits");
const { Project } = await import("../../src/tools/project");

const MIN_LINES = 100;
const MAX_FILES = 300;

const root = realpathSync.native(mkdtempSync(join(tmpdir(), "booster-writing-")));
cpSync(process.argv[2] ?? fetchPackage("npm", "eslint", "8.57.0"), root, { recursive: true });
const project = new Project(root, "mcp");
const samples: { lines: number; parseMs: number; planMs: number; editMs: number }[] = [];

for (const path of [...new Bun.Glob("**/*").scanSync(root)].sort()) {
  if (samples.length === MAX_FILES) break;
  const text = readFileSync(join(root, path), "utf8");
  const [language, lines] = [languageOf(path, text), text.split("\n")];
  const line = lines.find((line, at) => at > lines.length / 2 && /^\s+return\b/.test(line) && isUnique(text, line));
  if (!language || lines.length < MIN_LINES || line === undefined) continue;

  const parse = await loadParser(language);
  const changed = line.replace("return", "return ");
  const edit = { target_filepath: path, code_edit: `<<<<<<< SEARCH\n${line}\n=======\n${changed}\n>>>>>>> REPLACE` };
  const apply = async (dry_run: boolean) => {
    if ((await applyEdit(project, { ...edit, dry_run })).status !== "done") throw new Error(`${path} was refused`);
  };
  samples.push({
    lines: lines.length,
    parseMs: await timed(() => parse(text)?.delete()),
    planMs: await timed(() => apply(true)),
    editMs: await timed(() => apply(false)),
  });
}
rmSync(root, { recursive: true });

const median = (of: (sample: (typeof samples)[number]) => number) =>
  samples.map(of).sort((a, b) => a - b)[samples.length >> 1] ?? Number.NaN;
console.log(
  `${samples.length} files, median ${median(({ lines }) => lines)} lines: ` +
    `parse ${median(({ parseMs }) => parseMs).toFixed(1)} ms, ` +
    `dry run ${median(({ planMs }) => planMs).toFixed(1)} ms, ` +
    `edit ${median(({ editMs }) => editMs).toFixed(1)} ms, ` +
    `${median(({ editMs, parseMs }) => editMs / parseMs).toFixed(2)} times a parse (goal 2)`,
);

function isUnique(text: string, line: string): boolean {
  return text.indexOf(line.trim()) === text.lastIndexOf(line.trim());
}

async function timed(work: () => unknown): Promise<number> {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}
