import { isWithinReplyLimit, mostThatFit } from "../../reply/room";
import type { BatchReport, EditReport } from "./report";

/** Room for a path, or for a reason with its remedy. */
const SHORTEST_CUT_CHARACTERS = 400;

/** The share of a field's room that each item of a list is taken to need. */
const CHARACTERS_PER_ITEM = 40;

/** Beside a diff, which shows them too. */
const MAX_REPEATED_LINES = 2;

const CUT_NOTE = "Long fields were cut. Read the files to see the rest; `booster undo --dry-run` shows a written edit.";

/** A report as JSON within the reply limit. Long fields are cut first, then a batch's least telling results. */
export function renderReport(whole: EditReport | BatchReport): string {
  const report = "results" in whole ? { ...whole, results: whole.results.map(withoutRepeats) } : withoutRepeats(whole);
  const json = JSON.stringify(report);
  if (isWithinReplyLimit(json)) return json;
  const cut = (more: number) => JSON.stringify({ ...cutFields(report, SHORTEST_CUT_CHARACTERS + more), cut: CUT_NOTE });
  if ("results" in report && !isWithinReplyLimit(cut(0))) return withFewerResults(report);
  return cut(mostThatFit(json.length, (more) => isWithinReplyLimit(cut(more))));
}

function withoutRepeats(report: EditReport): EditReport {
  if (!report.success || !report.diff || !report.removed_lines) return report;
  const repeated = report.removed_lines.length - MAX_REPEATED_LINES;
  if (repeated <= 0) return report;
  return { ...report, removed_lines: report.removed_lines.slice(0, -repeated), removed_lines_not_shown: repeated };
}

/** Each list that loses items gains a sibling, such as `lines_not_shown`, that counts them. */
function cutFields(value: object, room: number): object {
  const cutText = (text: string) => (text.length > room ? `${text.slice(0, room).toWellFormed()}…` : text);
  const fields = Object.entries(value).flatMap(([name, field]: [string, unknown]) => {
    if (!Array.isArray(field)) return [[name, typeof field === "string" ? cutText(field) : field]];
    const kept = (name === "results" ? field : field.slice(0, room / CHARACTERS_PER_ITEM)).map((item) =>
      typeof item === "string" ? cutText(item) : cutFields(item, room),
    );
    const lost = field.length - kept.length;
    return [[name, kept], ...(lost > 0 ? [[`${name}_not_shown`, lost]] : [])];
  });
  return Object.fromEntries(fields);
}

/** Keeps refusals first, then edits that warn or removed lines. Each result that stays says where it stood. */
function withFewerResults({ results, ...totals }: BatchReport): string {
  const weight = (result: EditReport) =>
    "reason" in result ? 2 : "warnings" in result || "removed_lines" in result ? 1 : 0;
  const ranked = results.map((result, index) => ({ index, ...result })).sort((a, b) => weight(b) - weight(a));
  const render = (kept: object[]) =>
    JSON.stringify({ ...totals, results: kept, results_not_shown: results.length - kept.length, cut: CUT_NOTE });
  const cut = ranked.map((result) => cutFields(result, SHORTEST_CUT_CHARACTERS));
  const first = (count: number) => render(cut.slice(0, count));
  return first(mostThatFit(cut.length, (count) => isWithinReplyLimit(first(count))));
}
