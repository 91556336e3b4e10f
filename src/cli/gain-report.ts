import { basename } from "node:path";
import { HOOK, TOOL_LIST } from "../ledger/entry";
import type { Summary } from "../ledger/summary";
import { count } from "../text/phrases";
import { printable } from "./output";
import { bold, dim, green, red } from "./style";
import { aligned, figure, table } from "./table";

const CHART_DAYS = 14;
const BAR_COLUMNS = 40;

const METHOD = `Method: a read is credited with a grep and a ranged read, each line once a server
run, and an edit with a search and replace. A list of hits earns nothing. Every
call, every reply and the tool list are charged. Only MCP calls count, and tokens
are estimates. Turns are not counted: booster gain --bill shows what runs cost.`;

/** Says what a report covers. */
export function describeScope({ project, since }: Pick<Summary, "project" | "since">): string {
  return `${project === null ? "all projects" : printable(project)}${since ? ` since ${localTime(since)}` : ""}`;
}

export function gainReport(summary: Summary): string {
  const { project, tools, projects, files, history } = summary;
  const scope = describeScope(summary);
  if (tools.length === 0) {
    return `No calls are recorded for ${scope}.\nConnect an agent with booster init; booster doctor checks the connection.`;
  }
  const fileName = (file: { project: string; path: string | null }) =>
    project === null ? `${basename(file.project)}${file.path ? `: ${file.path}` : ""}` : (file.path ?? "");
  const sections = [
    `${bold(`Savings in ${scope}`)}\n\n${headline(summary)}`,
    oldMethodNote(summary),
    table(
      ["Tool", "Calls", "Without", "With", "Saved"],
      tools.map((it) => [
        it.tool,
        isCharge(it.tool) ? "" : it.calls,
        it.baseline_tokens,
        it.spent_tokens,
        it.saved_tokens,
      ]),
    ),
    chart(summary.days.slice(-CHART_DAYS)),
    table(
      ["Project", "Calls", "Saved"],
      project === null ? projects.map((it) => [it.project, it.calls, it.saved_tokens]) : [],
    ),
    table(
      ["Top files", "Calls", "Saved"],
      files.map((it) => [fileName(it), it.calls, it.saved_tokens]),
    ),
    table(
      ["Latest calls", "Tool", "Saved", "File"],
      (history ?? []).map((it) => [
        localTime(it.time),
        it.old_method ? `${it.tool} (old way)` : it.tool,
        it.saved_tokens,
        fileName(it),
      ]),
    ),
    dim(METHOD),
  ];
  return sections.filter((section) => section !== "").join("\n\n");
}

function headline(summary: Summary): string {
  const { calls, server_runs, baseline_tokens, spent_tokens, saved_tokens, saved_dollars, model } = summary;
  const dollars = Math.abs(saved_dollars) < 0.005 ? "under $0.01" : `about $${Math.abs(saved_dollars).toFixed(2)}`;
  const worth = `${dollars}${saved_dollars < 0 ? " lost" : ""} at ${model} prices`;
  const verdict =
    saved_tokens > 0
      ? `${green(bold(`${figure(saved_tokens)} tokens saved`))} (${Math.floor((100 * saved_tokens) / baseline_tokens)}%)`
      : red(bold(`${figure(Math.abs(saved_tokens))} tokens more than without booster`));
  const work = `${count(calls, "call")} in ${count(server_runs, "server run")}`;
  return `  ${verdict}, ${worth}\n  ${work} took ${figure(spent_tokens)} tokens in place of ${figure(baseline_tokens)}`;
}

function oldMethodNote({ old_method: old, saved_tokens }: Summary): string {
  if (old.calls === 0) return "";
  const counted = `Counted the old way, against whole files, which overstates: ${count(old.calls, "call")}.`;
  return `  ${counted}\n  Without those, the saving is ${figure(saved_tokens - old.saved_tokens)} tokens.`;
}

function chart(days: Summary["days"]): string {
  const longest = Math.max(1, ...days.map((it) => Math.abs(it.saved_tokens)));
  const [header, ...lines] = aligned([["Day", "Saved"], ...days.map((it) => [it.day, it.saved_tokens])]);
  const bars = days.map(({ saved_tokens }, row) => {
    const columns = Math.ceil((BAR_COLUMNS * Math.abs(saved_tokens)) / longest);
    return `${lines[row]}  ${saved_tokens < 0 ? red("░".repeat(columns)) : green("█".repeat(columns))}`;
  });
  return [bold(header ?? ""), ...bars].join("\n");
}

function isCharge(tool: string): boolean {
  return tool === TOOL_LIST || tool === HOOK;
}

/** Swedish happens to write dates as 2026-12-01 09:30. */
function localTime(time: string): string {
  return new Date(time).toLocaleString("sv-SE", { dateStyle: "short", timeStyle: "short" });
}
