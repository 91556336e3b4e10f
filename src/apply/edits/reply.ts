import { MAX_REPLY_CHARACTERS } from "../../base/limits";
import { isWithinReplyLimit, mostThatFit } from "../../reply/room";
import type { BatchReport, EditReport } from "./report";

/** Room for a path, or for a reason with its remedy. */
const SHORTEST_CUT_CHARACTERS = 400;

/** The share of a field's room that each item of a list is taken to need. */
const CHARACTERS_PER_ITEM = 40;

const CUT_NOTE = "Long fields were cut. Read the files to see the rest; `booster undo --dry-run` shows a written edit.";

/** A report as JSON within the reply limit. Long fields are cut first, then a batch's least telling results. */
export function renderReport(report: EditReport | BatchReport): string {
  let json = JSON.stringify(report);
  for (
    let room = MAX_REPLY_CHARACTERS;
    !isWithinReplyLimit(json) && room >= SHORTEST_CUT_CHARACTERS;
    room = Math.floor(room * 0.7)
  ) {
    json = JSON.stringify({ ...cutFields(report, room), cut: CUT_NOTE });
  }
  return isWithinReplyLimit(json) || !("results" in report) ? json : withFewerResults(report);
}

/** Each list that loses items gains a sibling, such as `lines_not_shown`, that counts them. */
function cutFields(value: object, room: number): object {
  const maxItems = Math.floor(room / CHARACTERS_PER_ITEM);
  const fields = Object.entries(value).flatMap(([name, field]: [string, unknown]) => {
    if (typeof field === "string" && field.length > room) return [[name, `${field.slice(0, room).toWellFormed()}…`]];
    if (!Array.isArray(field)) return [[name, field]];
    const kept = (name === "results" ? field : field.slice(0, maxItems)).map((item) => cutFields(item, room));
    const lost = field.length - kept.length;
    return [[name, kept], ...(lost > 0 ? [[`${name}_not_shown`, lost]] : [])];
  });
  return Object.fromEntries(fields);
}

/** Keeps refusals first, then edits that removed lines. Each result that stays says where it stood. */
function withFewerResults({ results, ...totals }: BatchReport): string {
  const weight = (result: EditReport) => ("reason" in result ? 2 : "removed_lines" in result ? 1 : 0);
  const ranked = results.map((result, index) => ({ index, ...result })).sort((a, b) => weight(b) - weight(a));
  const render = (kept: object[]) =>
    JSON.stringify({ ...totals, results: kept, results_not_shown: results.length - kept.length, cut: CUT_NOTE });
  const cut = ranked.map((result) => cutFields(result, SHORTEST_CUT_CHARACTERS));
  const first = (count: number) => render(cut.slice(0, count));
  return first(mostThatFit(cut.length, (count) => isWithinReplyLimit(first(count))));
}
