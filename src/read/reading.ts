import { type Excerpt, renderExcerpts } from "../reply/excerpt";
import { count } from "../text/phrases";
import { renderSymbolList, type SymbolList } from "./symbol-list";

/** What was chosen from a file. */
export interface Reading {
  /** False when the task or the symbol matched nothing. */
  matched: boolean;
  excerpts: Excerpt[];
  /** In place of excerpts, when nothing matched or was asked for, and the file is too long to show. */
  outline?: SymbolList;
  /** The names of the best symbols that are not shown. */
  next: string[];
  /** What was asked for and did not fit, as a value for `lines`. */
  left_out?: string;
}

/** What `booster read --json` prints. */
export interface FileReading extends Reading {
  file: string;
  hash: string;
  total_lines: number;
  /** Where it is not Unicode. */
  encoding?: string;
}

export function renderReading(reading: FileReading, surface: "cli" | "mcp"): string {
  const footer = `[${count(reading.total_lines, "line")} in all] hash ${reading.hash}`;
  const notes = [...notesOn(reading, surface === "cli" ? "--" : ""), footer].join("\n");
  const body = renderBody(reading, surface);
  return body === "" ? notes : `${body}\n\n${notes}`;
}

export function renderBody({ excerpts, outline }: Reading, surface: "cli" | "mcp"): string {
  return outline ? renderSymbolList(outline, surface) : renderExcerpts(excerpts);
}

/** Whether a symbol was asked for that the file does not have. */
export function isMissing({ matched, excerpts, outline }: Reading): boolean {
  return !matched && !outline && excerpts.length === 0;
}

function* notesOn(reading: FileReading, dashes: string): Generator<string> {
  const { matched, excerpts, outline, next, left_out } = reading;
  if (isMissing(reading)) {
    yield `The file has no such symbol. ${next.length > 0 ? `Did you mean ${next.join(", ")}?` : "Ask by task."}`;
    return;
  }
  if (!matched) yield `[Nothing matches, so this is the ${outline ? "outline" : "whole file"}.]`;
  else if (outline)
    yield `[The file is long, so this is its outline. Ask for a task, a ${dashes}symbol or ${dashes}lines.]`;
  else if (excerpts.length === 0 && reading.total_lines > 0) yield "[Raise the budget to see code.]";
  if (excerpts.some(({ columns }) => columns)) yield "[For the rest of that line, use grep -o or cut.]";
  if (reading.encoding) yield `[Its encoding is taken to be ${reading.encoding}.]`;
  if (left_out !== undefined) yield `[No room for the rest: ask for ${dashes}lines ${left_out}]`;
  if (next.length > 0) yield `[Next best, by ${dashes}symbol: ${next.join(", ")}]`;
}
