import { basename } from "node:path";
import { HOOK, TOOL_LIST } from "../ledger/entry";
import type { Summary } from "../ledger/summary";
import { count } from "../text/phrases";
import { printable } from "./output";
import { bold, dim, green, red } from "./style";
import { aligned, figure, table } from "./table";

const CHART_DAYS = 14;
const BAR_COLUMNS = 40;

const METHOD = `Method: a file read through booster is credited once for each version and server
run, at no more than a client would have read. An edit is credited with a search
and replace of the same change. A search earns nothing. Every call, every reply
and the tool list are charged. Only MCP calls count, and tokens are estimates.`;

export function gainReport(summary: Summary): string {
  const { project, since, tools, projects, files, history } = summary;
  const scope = `${project === null ? "all projects" : printable(project)}${since ? ` since ${localTime(since)}` : ""}`;
  if (tools.length === 0) {
    return `No calls are recorded for ${scope}.\nConnect an agent with booster init; booster doctor checks the connection.`;
  }
  const fileName = (file: { project: string; path: string | null }) =>
    project === null ? `${basename(file.project)}${file.path ? `: ${file.path}` : ""}` : (file.path ?? "");
  const sections = [
    `${bold(`Savings in ${scope}`)}\n\n${headline(summary)}`,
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
      (history ?? []).map((it) => [localTime(it.time), it.tool, it.saved_tokens, fileName(it)]),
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
