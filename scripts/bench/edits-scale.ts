// Plans a 500-line snippet on ever longer files, each in a process of its own, and prints time and peak memory.
// Usage: bun scripts/bench/edits-scale.ts [LINES]
import { prepareAssets } from "../assets/prepare";

const FUNCTION_LINES = 8;
const SNIPPET_FUNCTIONS = 63;
const MARKER = "// ... existing code ...\n";

function functions(first: number, amount: number, extra = ""): string {
  const one = (n: number) =>
    `function step${n}(value) {\n  const total = value + ${n}${extra};\n  if (total > 0) {\n    log(total);\n  }\n  return total;\n}\n\n`;
  return Array.from({ length: amount }, (_, at) => one(first + at)).join("");
}

async function measure(lines: number): Promise<void> {
  const { planEdit } = await import("../../src/edit/plan");
  const source = functions(0, lines / FUNCTION_LINES);
  const edit = MARKER + functions(300, SNIPPET_FUNCTIONS, " * 2") + MARKER;
  await planEdit({ source: functions(0, 9), edit: functions(3, 1, " * 2"), path: "a.js" });
  const start = process.cpuUsage();
  const plan = await planEdit({ source, edit, path: "a.js" });
  const { user, system } = process.cpuUsage(start);
  if (!plan.ok || plan.splices.length !== SNIPPET_FUNCTIONS) throw new Error("the snippet was not applied");
  const peakMb = process.resourceUsage().maxRSS / 1024;
  console.log(`${lines} lines: ${((user + system) / 1000).toFixed(0)} ms of CPU, ${peakMb.toFixed(0)} MB at the peak`);
}

if (process.argv[2] !== undefined) await measure(Number(process.argv[2]));
else {
  await prepareAssets();
  for (const lines of [5000, 10_000, 20_000, 40_000, 80_000]) {
    Bun.spawnSync([process.execPath, import.meta.path, String(lines)], { stdout: "inherit", stderr: "inherit" });
  }
}
