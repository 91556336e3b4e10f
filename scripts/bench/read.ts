// Measures how often smart_read's reply holds the lines that a task needs, and how much smaller than the file it is.
// Usage: bun scripts/bench/read.ts DATA_FOLDER [--ablate]
// The folder holds corpora.json and issues.jsonl (see docs/measurements.md). --ablate also leaves out each signal in turn.
import { readFile } from "../../src/read/read-file";
import { renderReading } from "../../src/read/reading";
import { READ_WEIGHTS } from "../../src/read/relevance";
import { type ReadCase, readCases } from "./support/read-cases";

const GOALS: Record<string, [recall: number, timesSmaller: number]> = {
  named: [0.95, 15],
  report: [0.75, 6],
  title: [0.75, 6],
};

interface Outcome {
  set: string;
  corpus: string;
  holds: boolean;
  fileLength: number;
  replyLength: number;
}

function measure({ set, corpus, file, task, needed }: ReadCase): Outcome {
  const read = readFile(file, "0a1b2c3d", { task });
  if (!read.ok) throw new Error(read.reason);
  const { excerpts } = read.reading;
  const holds = needed.every((line) => excerpts.some((it) => it.start_line <= line && line <= it.end_line));
  const replyLength = renderReading(read.reading, "mcp").length;
  return { set, corpus, holds, fileLength: file.lines.join("\n").length, replyLength };
}

function figures(outcomes: readonly Outcome[]): { recall: number; timesSmaller: number; text: string } {
  const sum = (value: (outcome: Outcome) => number) => outcomes.reduce((total, it) => total + value(it), 0);
  const recall = sum((it) => Number(it.holds)) / outcomes.length;
  const timesSmaller = sum((it) => it.fileLength) / sum((it) => it.replyLength);
  return { recall, timesSmaller, text: `${(recall * 100).toFixed(1)}% at ${timesSmaller.toFixed(1)}x` };
}

const [dataFolder, flag] = process.argv.slice(2);
if (dataFolder === undefined) throw new Error("Name the folder that holds corpora.json and issues.jsonl.");
const cases = await Array.fromAsync(readCases(dataFolder));
const measureSets = () => Map.groupBy(cases.map(measure), ({ set }) => set);

for (const [signal, weight] of flag === "--ablate" ? Object.entries(READ_WEIGHTS) : []) {
  Object.assign(READ_WEIGHTS, { [signal]: 0 });
  console.log(`without ${signal}: ${[...measureSets()].map(([set, all]) => `${set} ${figures(all).text}`).join("; ")}`);
  Object.assign(READ_WEIGHTS, { [signal]: weight });
}

const verdicts: string[] = [];
let missed = false;
for (const [set, all] of measureSets()) {
  const { recall, timesSmaller, text } = figures(all);
  const goal = GOALS[set];
  // Django has half of the reports, and tidier ones than the other projects.
  const others = goal ? `; without Django ${figures(all.filter((it) => !it.corpus.startsWith("django"))).text}` : "";
  console.log(`${set.padEnd(14)}${String(all.length).padStart(4)} tasks  ${text}${others}`);
  if (!goal) continue;
  verdicts.push(`${set} ${text} (goal ${goal[0] * 100}% at ${goal[1]}x)`);
  missed ||= recall < goal[0] || timesSmaller < goal[1];
}
console.log(verdicts.join("; "));
process.exit(missed ? 1 : 0);
