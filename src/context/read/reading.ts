import { type Excerpt, renderExcerpts } from "../excerpt";
import { renderSymbolList, type SymbolList } from "./symbol-list";

/** What was chosen from a file. */
export interface Reading {
  /** False when the task or the symbol matched nothing. */
  matched: boolean;
  excerpts: Excerpt[];
  /** In place of excerpts, when nothing matched and the file is too long to show. */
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
}

/** The most that the notes which end a reply cost, apart from the names in `next`. */
export const NOTES_TOKENS = 45;

export function renderReading(reading: FileReading, surface: "cli" | "mcp"): string {
  const { excerpts, outline, hash, total_lines } = reading;
  const body = outline ? renderSymbolList(outline, surface) : renderExcerpts(excerpts);
  const notes = [...notesOn(reading, surface === "cli" ? "--" : ""), `[${total_lines} lines in all] hash ${hash}`];
  return [body, notes.join("\n")].filter((part) => part !== "").join("\n\n");
}

function* notesOn({ matched, excerpts, outline, next, left_out }: Reading, dashes: string): Generator<string> {
  if (!matched && outline) yield `[Nothing matches, so this is the outline. Ask by ${dashes}symbol or ${dashes}lines.]`;
  else if (!matched && excerpts.length > 0) yield "[Nothing matches, so this is the whole file.]";
  else if (!matched) yield "[The file has no such symbol. List its symbols, or ask by task.]";
  if (excerpts.some(({ columns }) => columns)) yield "[For the rest of so long a line, use grep -o or cut.]";
  if (left_out !== undefined) yield `[No room for the rest: ask for ${dashes}lines ${left_out}]`;
  if (next.length > 0) yield `[Next best, by ${dashes}symbol: ${next.join(", ")}]`;
}
