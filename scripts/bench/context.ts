// Measures one get_context call on a repository's own commits: bun scripts/bench/context.ts [--tasks N] CLONE...
import { parseArgs } from "node:util";
import { addTask } from "../../src/context/add-task";
import { OpenFiles } from "../../src/context/open-files";
import { renderContext } from "../../src/context/render";
import { ReplyBuilder } from "../../src/context/reply-builder";
import type { Snapshot } from "../../src/index/snapshot";
import { search } from "../../src/search/search";
import type { CommitTask } from "../fit/commits";
import { pastSnapshots } from "../fit/history-index";
import { linesOfSite } from "../fit/sites";

const BUDGET_TOKENS = 3000;
const COLUMNS = ["file first", "all files in 5", "a site shown", "every site shown", "test named", "characters"];

const { values, positionals } = parseArgs({
  options: { tasks: { type: "string", default: "100" } },
  allowPositionals: true,
});
if (positionals.length === 0) throw new Error("Name the git clones to measure on.");

async function measure({ task, sites, tests }: CommitTask, snapshot: Snapshot): Promise<(number | undefined)[]> {
  const ranked = [...new Set((await search(snapshot, task, { limit: 10 })).map(({ path }) => path))];
  const reply = new ReplyBuilder(new OpenFiles(snapshot.root, snapshot), BUDGET_TOKENS);
  const named = (await addTask(reply, snapshot, task, () => true)).tests ?? [];
  const shown = sites.map((site) => {
    const file = reply.packer.parts.find((part) => part.file.path === site.path)?.file;
    if (!file) return false;
    const { lines, needsAll } = linesOfSite(site, file.lines);
    return lines[needsAll ? "every" : "some"]((line) => reply.packer.shows(file, { startLine: line, endLine: line }));
  });
  return [
    +sites.some(({ path }) => path === ranked[0]),
    +sites.every(({ path }) => ranked.slice(0, 5).includes(path)),
    +shown.includes(true),
    +!shown.includes(false),
    tests.length > 0 ? +named.some(({ path }) => tests.includes(path)) : undefined,
    renderContext({ ...reply.finish(), notes: reply.notes }).length,
  ];
}

function printRow(name: string, rows: readonly (number | undefined)[][]): void {
  const means = COLUMNS.map((_, column) => {
    const known = rows.flatMap((row) => row[column] ?? []);
    const mean = known.reduce((sum, value) => sum + value, 0) / known.length;
    return mean.toFixed(mean > 1 ? 0 : 3);
  });
  console.log([name, rows.length, ...means].join(" | "));
}

console.log(["clone", "tasks", ...COLUMNS].join(" | "));
const all = [];
for (const clone of positionals) {
  const rows = [];
  for await (const [task, snapshot] of pastSnapshots(clone, Number(values.tasks))) {
    if (task.changesCode) rows.push(await measure(task, snapshot));
  }
  printRow(clone, rows);
  all.push(...rows);
}
printRow("all", all);
