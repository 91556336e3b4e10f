import type { RefusalCode } from "../base/refusal";
import { describeMentions, type ListedMentions } from "../references/mentions";
import type { Catalog } from "../semantics/catalog";
import { count, printablePath } from "../text/phrases";

/** Something that may or may not have to change with the symbol. */
export interface UnsurePlace {
  path: string;
  line: number;
  /** Its line, or why it is in doubt. */
  text: string;
}

/** What `booster rename --json` prints. */
export type RenameReport =
  | {
      success: true;
      symbol: string;
      new_name: string;
      dry_run?: true;
      files: { path: string; lines: number[]; count: number; moved_to?: string }[];
      /** The other declarations that were renamed with it. */
      also: string[];
      /** Renamed or left, as `unsure` said. */
      unsure: UnsurePlace[];
      unsure_were?: "renamed" | "left";
      /** How many files hold the old name that a deny rule hides. They were left. */
      denied_files?: number;
      mentions?: ListedMentions;
    }
  | { success: false; code: RefusalCode; reason: string; unsure: UnsurePlace[] };

const MAX_LISTED = 12;

export function placeIn(catalog: Catalog, path: string, offsetUtf16: number): string {
  return `${printablePath(path)}:${catalog.source(path)?.page.lineOf(offsetUtf16)}`;
}

export function describeDenied(files: number): string {
  return `${count(files, "file")} that a deny rule hides`;
}

function some(items: readonly string[], separator = ", "): string {
  return [
    ...items.slice(0, MAX_LISTED),
    ...(items.length > MAX_LISTED ? [`and ${items.length - MAX_LISTED} more`] : []),
  ].join(separator);
}

export function renderRename(report: RenameReport): string {
  const placeOf = ({ path, line }: UnsurePlace) => `${printablePath(path)}:${line}`;
  if (!report.success) {
    return [
      report.reason,
      some(
        report.unsure.map((place) => `${placeOf(place)}: ${place.text}`),
        "\n",
      ),
      report.unsure.length > MAX_LISTED ? "The symbol's references list them all." : "",
    ]
      .join("\n")
      .trimEnd();
  }
  const { symbol, new_name, dry_run, files, also, unsure, unsure_were, denied_files, mentions } = report;
  const total = files.reduce((sum, file) => sum + file.count, 0);
  const listed = files.map(({ path, lines, count, moved_to }) => {
    const places = dry_run ? `:${some(lines.map(String), ",")}` : ` (${count})`;
    return `${printablePath(path)}${places}${moved_to === undefined ? "" : ` → ${printablePath(moved_to)}`}`;
  });
  return [
    `${dry_run ? "Would rename" : "Renamed"} ${symbol} to ${new_name} at ${count(total, "place")} in ${count(files.length, "file")}: ${some(listed)}`,
    ...(also.length > 0 ? [`With it: ${some(also)}`] : []),
    ...(unsure.length > 0 ? [`Unsure, and ${unsure_were}: ${some(unsure.map(placeOf))}`] : []),
    ...(denied_files ? [`Left in ${describeDenied(denied_files)}`] : []),
    ...(mentions ? [`Left outside code: ${describeMentions(mentions)}`] : []),
  ].join("\n");
}
