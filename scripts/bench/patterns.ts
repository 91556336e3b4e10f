// Runs real packages' own test suites before and after var-to-const, arrow-functions and async-await.
// Usage: bun scripts/bench/patterns.ts   (needs node and npm)
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { BENCH_CACHE, fetchPackage } from "./support/packages";
import { rewriteAll, scriptsIn } from "./support/rewriting";

const SUITES = [
  ["minimist", "1.2.8", "test/*.js"],
  ["shell-quote", "1.8.1", "test/*.js"],
  ["qs", "6.5.3", "test/index.js"],
  ["traverse", "0.6.6", "test/{date,equal,has,instance,interface,json,keys,leaves,mutability,siblings,stop}.js"],
  ["json-stable-stringify", "1.0.2", "test/*.js"],
  ["jsonify", "0.0.1", "test/{parse,stringify}.js"],
  ["deep-equal", "1.0.1", "test/*.js"],
  ["path-browserify", "1.0.1", "test/index.js"],
  ["events", "3.3.0", "tests/index.js"],
  ["fastq", "1.17.1", "test/*.js"],
  ["function-bind", "1.1.2", "test/index.js"],
] as const;
const TEST_PACKAGES = [
  "tape@5.11.0",
  "iconv-lite@0.4.24",
  "safer-buffer@2.1.2",
  "jsonify@0.0.1",
  "garbage@0.0.0",
  "isarray@2.0.5",
  "has@1.0.3",
  "reusify@1.0.4",
];
const VAR = /^\s*(?:for \()?var /gm;
const GOAL = 0.9;

const scratch = join(BENCH_CACHE, "patterns");
mkdirSync(scratch, { recursive: true });
if (!existsSync(join(scratch, "node_modules"))) {
  Bun.spawnSync(["npm", "install", "--silent", "--ignore-scripts", "--prefix", ".", ...TEST_PACKAGES], {
    cwd: scratch,
  });
}

function runTests(folder: string, tests: string): { passed: boolean; output: string } {
  const done = Bun.spawnSync(["node", join(scratch, "node_modules/tape/bin/tape"), tests], { cwd: folder });
  return { passed: done.success, output: done.stdout.toString() };
}

function countVars(files: readonly string[]): number {
  return files.reduce((sum, file) => sum + (readFileSync(file, "utf8").match(VAR)?.length ?? 0), 0);
}

const rows = SUITES.map(([name, version, tests]) => {
  const folder = join(scratch, name);
  rmSync(folder, { recursive: true, force: true });
  cpSync(fetchPackage("npm", name, version), folder, { recursive: true });
  const files = scriptsIn(folder).filter((file) => !/[\\/]dist[\\/]/.test(file));
  const [before, varsBefore] = [runTests(folder, tests), countVars(files)];
  if (!before.passed) throw new Error(`${name}'s own tests fail before any change`);
  rewriteAll("var-to-const", files);
  const [arrows, awaits] = [rewriteAll("arrow-functions", files), rewriteAll("async-await", files)];
  const after = runTests(folder, tests);
  const assertions = before.output.match(/^ok /gm)?.length ?? 0;
  const same = after.passed && after.output === before.output;
  return { name, assertions, varsBefore, varsAfter: countVars(files), arrows, awaits, same };
});
console.table(rows);

const total = (column: "assertions" | "varsBefore" | "varsAfter" | "arrows" | "awaits") =>
  rows.reduce((sum, row) => sum + row[column], 0);
const broken = rows.filter((row) => !row.same).length;
const converted = 1 - total("varsAfter") / total("varsBefore");
console.log(
  `${broken} of ${rows.length} suites changed (${total("assertions")} assertions; goal 0), ` +
    `${(converted * 100).toFixed(1)}% of ${total("varsBefore")} vars converted (goal ${GOAL * 100}%), ` +
    `${total("arrows")} arrows, ${total("awaits")} awaits`,
);
process.exit(broken === 0 && converted >= GOAL ? 0 : 1);
