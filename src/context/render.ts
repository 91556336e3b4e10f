import type { Progress } from "../index/changes";
import type { Excerpt } from "../reply/excerpt";
import type { NumberedLine } from "../reply/span";
import { printablePath } from "../text/phrases";

/** What a reply shows of one file. */
export interface ContextFile {
  path: string;
  /** Where it is not Unicode. */
  encoding?: string;
  excerpts: Excerpt[];
  lines: NumberedLine[];
}

/** What `booster context --json` prints. */
export interface Context {
  files: ContextFile[];
  /** For each pattern: how many lines and files match, and how many of those lines are shown. */
  grep?: { pattern: string; total_lines: number; total_files: number; shown_lines: number }[];
  /** The tests that most likely cover a task. */
  tests?: { path: string; cases: { name: string; line: number }[] }[];
  /** When only a `path` was given: as many of its files as fit. */
  paths?: string[];
  total_paths?: number;
  /** What was left out or not found, and how to get it. */
  notes: string[];
  indexing?: Progress;
}

export function renderContext({ files, paths = [], notes }: Context): string {
  const blocks = [...files.map(renderFile), paths.map(printablePath).join("\n"), notes.join("\n")];
  return blocks.filter((block) => block !== "").join("\n\n");
}

/** Excerpts stand under a header with their lines. Single lines bear their number, under the symbol that holds them. */
export function renderFile({ path, encoding, excerpts, lines }: ContextFile): string {
  const output = [`==> ${printablePath(path)}${encoding ? ` (${encoding})` : ""} <==`];
  const items = [...excerpts, ...lines].sort((a, b) => firstLineOf(a) - firstLineOf(b));
  let header = TOP_LEVEL;
  for (const [at, item] of items.entries()) {
    const own = "line" in item ? headerOfLine(item) : headerOfExcerpt(item, items[at - 1]);
    if (own !== header) output.push(own);
    header = own;
    output.push("line" in item ? `${item.line}:${item.text}` : item.text);
  }
  return output.join("\n");
}

const TOP_LEVEL = "[single lines]";

function firstLineOf(item: Excerpt | NumberedLine): number {
  return "line" in item ? item.line : item.start_line;
}

function headerOfLine({ within }: NumberedLine): string {
  return within ? `[in ${within.name}, ${within.start_line}-${within.end_line}]` : TOP_LEVEL;
}

function headerOfExcerpt(
  { kind, name, start_line, end_line, cut_from }: Excerpt,
  above?: Excerpt | NumberedLine,
): string {
  const lines = `lines ${start_line}-${end_line}`;
  const isContinued = cut_from && above && "cut_from" in above && Bun.deepEquals(above.cut_from, cut_from);
  if (kind === "file" || name === "" || isContinued) return `[${lines}]`;
  return cut_from ? `[${lines} of ${name}, ${cut_from.start_line}-${cut_from.end_line}]` : `[${lines}: ${name}]`;
}
