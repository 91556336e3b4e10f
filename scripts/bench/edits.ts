// Applies real changes, written in each form, to files on disk, and counts the right, refused and wrong results.
// Also times them beside one parse of each file and beside npm's agent-booster.
// Usage: bun scripts/bench/edits.ts FOLDER [--seed N] [--releases FILE]
// FOLDER holds the benchmark's case generator (edits.py, edit_cases.py) and its data/ folder.
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { prepareAssets } from "../assets/prepare";
import { fetchPackage } from "./support/packages";

await prepareAssets();
const { planEdit } = await import("../../src/edit/plan");
const { languageNamed } = await import("../../src/languages/classify");
const { loadParser } = await import("../../src/syntax/parser");
const { applyEdit } = await import("../../src/apply/edits/apply-edits");
const { Project } = await import("../../src/project/project");

/** `accepted` holds null where a refusal is right. */
type Case = [style: string, language: string, code: string, edit: string, accepted: (string | null)[]];
type Verdict = "right" | "refused" | "wrong";

const RUNS = 3;
const LARGE_PARSE_MS = 1;
const PRINT_CASES = `
import json, pathlib, sys, edit_cases, edits
seed, releases = int(sys.argv[1]), sys.argv[2]
found = edit_cases.cases(json.load(open(releases)), 60, seed) if releases else edits.load(pathlib.Path("data"), 30, seed)
json.dump([[c.style, c.language, c.code, c.edit, [c.expected, *c.also_right]] for c in found], sys.stdout)`;

const { values, positionals } = parseArgs({
  options: { seed: { type: "string", default: "1" }, releases: { type: "string" } },
  allowPositionals: true,
});
if (positionals[0] === undefined) throw new Error("Name the folder that holds edits.py and data/.");
const command = ["python3", "-B", "-c", PRINT_CASES, values.seed, values.releases ? resolve(values.releases) : ""];
const cases: Case[] = JSON.parse(Bun.spawnSync(command, { cwd: positionals[0], stderr: "inherit" }).stdout.toString());

const { AgentBooster } = await import(join(fetchPackage("npm", "agent-booster", "0.2.2"), "dist/index.js"));
const rival = new AgentBooster();
const root = realpathSync.native(mkdtempSync(join(tmpdir(), "booster-edits-")));
const project = new Project(root, "mcp");
const counts: Record<string, Record<Verdict, number>> = {};
const times: Record<"parse" | "plan" | "edit" | "rival", number>[] = [];

for (const own of cases) {
  const [style, name, code, edit] = own;
  const language = languageNamed(name);
  const path = `file.${language?.extensions[0] ?? name}`;
  const restore = () => {
    rmSync(join(root, path), { force: true });
    writeFileSync(join(root, path), code);
  };
  const parse = language && (await loadParser(language));
  const [outcome, editMs] = await timed(() => applyEdit(project, { target_filepath: path, code_edit: edit }), restore);
  tally(style, judge(own, outcome.status === "done", readFileSync(join(root, path), "utf8")));
  if (!parse || style === "reported") continue;

  const [, parseMs] = await timed(() => parse(code)?.delete());
  const [, planMs] = await timed(() => planEdit({ source: code, edit, path }));
  const [theirs, rivalMs] = await timed<{ success: boolean; output: string }>(() =>
    rival.apply({ code, edit, language: name }),
  );
  if (outcome.status === "done") times.push({ parse: parseMs, plan: planMs, edit: editMs, rival: rivalMs });
  if (style === "written")
    tally("written, by agent-booster", judge(own, theirs.success, theirs.success ? theirs.output : code));
}
rmSync(root, { recursive: true });

console.table(counts);
printTimes(
  `edits of files that take ${LARGE_PARSE_MS} ms or more to parse`,
  times.filter(({ parse }) => parse >= LARGE_PARSE_MS),
);
printTimes("applied edits", times);

function printTimes(what: string, samples: typeof times): void {
  const median = (of: (time: (typeof times)[number]) => number) =>
    (samples.map(of).sort((a, b) => a - b)[samples.length >> 1] ?? 0).toFixed(2);
  console.log(
    `${samples.length} ${what}, medians: parse ${median(({ parse }) => parse)} ms, ` +
      `plan ${median(({ plan }) => plan)} ms (${median(({ plan, parse }) => plan / parse)} parses), ` +
      `with the write ${median(({ edit }) => edit)} ms (${median(({ edit, parse }) => edit / parse)} parses), ` +
      `agent-booster ${median(({ rival }) => rival)} ms`,
  );
}

function judge([style, , code, , accepted]: Case, applied: boolean, result: string): Verdict {
  if (!applied && result === code) return accepted.includes(null) ? "right" : "refused";
  // A free-form snippet does not fix the blank lines around its markers.
  const compared = (text: string | null) => (style === "written" ? text?.replace(/^\s*\n/gm, "") : text);
  return applied && accepted.map(compared).includes(compared(result)) ? "right" : "wrong";
}

function tally(style: string, verdict: Verdict): void {
  counts[style] ??= { right: 0, refused: 0, wrong: 0 };
  counts[style][verdict]++;
}

/** The median of a few runs, since one may be the first to touch its data or be held up by another process. */
async function timed<T>(work: () => T | Promise<T>, prepare?: () => void): Promise<[result: T, elapsedMs: number]> {
  const runs: [T, number][] = [];
  while (runs.length < RUNS) {
    prepare?.();
    const startMs = performance.now();
    runs.push([await work(), performance.now() - startMs]);
  }
  const median = runs.sort((a, b) => a[1] - b[1])[RUNS >> 1];
  if (!median) throw new Error("There is at least one run.");
  return median;
}
