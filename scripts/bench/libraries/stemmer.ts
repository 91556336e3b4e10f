// Compares our stemmer with Porter2, by search quality and processor time:
// bun scripts/bench/libraries/stemmer.ts DATA_FOLDER
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { PROJECT_FOLDER } from "../../assets/embed";
import { BENCH_CACHE, fetchPackage } from "../support/packages";

const [dataFolder] = process.argv.slice(2);
if (!dataFolder) throw new Error("Give the folder that holds corpora.json, search.jsonl and issues.jsonl.");

/** Each word is stemmed once, as anyone who adopted the library would arrange. */
const PORTER = `import { stem } from ${JSON.stringify(fetchPackage("npm", "porter2", "1.1.0"))};
const stems = new Map();
const porter = (word) => stems.getOrInsertComputed(word, stem);
`;

/** By file, the text that gives way to Porter2 and what takes its place. */
const SWAPS: Record<string, [string, string][]> = {
  "src/terms/term.ts": [["word.slice(0, stemEnd(codes, start, end) - start)", "porter(word)"]],
  "src/terms/scan.ts": [
    [
      "end = stemEnd(codes, start, ends[word] ?? 0)",
      "text = porter(String.fromCharCode(...codes.subarray(start, ends[word])))",
    ],
    [
      "at = start; at < end; at++) hash = Math.imul(hash ^ (codes[at] ?? 0)",
      "at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at)",
    ],
  ],
};

for (const [name, swaps] of Object.entries({ ours: {}, porter2: SWAPS })) {
  const copy = mkdtempSync(join(tmpdir(), "booster-stemmer-"));
  for (const part of ["package.json", "src", "scripts", ".build/assets.js", ".build/assets"])
    cpSync(join(PROJECT_FOLDER, part), join(copy, part), { recursive: true });
  symlinkSync(join(PROJECT_FOLDER, "node_modules"), join(copy, "node_modules"));
  symlinkSync(join(BENCH_CACHE, "packages"), join(copy, "packages"));
  for (const [file, pairs] of Object.entries<[string, string][]>(swaps)) {
    const text = pairs.reduce(replaceOnce, readFileSync(join(copy, file), "utf8"));
    writeFileSync(join(copy, file), PORTER + text);
  }
  const done = Bun.spawnSync([process.execPath, "scripts/bench/search.ts", resolve(dataFolder)], {
    cwd: copy,
    env: { ...process.env, BOOSTER_BENCH_CACHE: copy },
    stderr: "inherit",
  });
  const seconds = Number(done.resourceUsage.cpuTime.total) / 1e6;
  console.log(`${name}: ${seconds.toFixed(0)} s of processor time to index and search\n${done.stdout}`);
  rmSync(copy, { recursive: true });
}

function replaceOnce(text: string, [old, fresh]: [string, string]): string {
  if (!text.includes(old)) throw new Error(`The source no longer holds: ${old}`);
  return text.replace(old, fresh);
}
