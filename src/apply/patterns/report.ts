import type { PatternName } from "../../patterns/names";
import type { Skipped } from "../../patterns/rewrite";
import type { Surface } from "../../project/project";
import { isWithinReplyLimit, mostThatFit } from "../../reply/room";
import { count } from "../../text/phrases";

export interface FileReport {
  filepath: string;
  /** Where the result went, if not into the file itself. */
  output?: string;
  /** Whether `output` held something else before. */
  replaced?: true;
  /** How many sites were rewritten. */
  changed: number;
  skipped: Skipped[];
  /** Why the whole file was left. */
  reason?: string;
  diff?: string;
}

export interface PatternReport {
  success: boolean;
  pattern?: PatternName;
  changed: number;
  skipped: number;
  /** Those with anything to report. */
  files: FileReport[];
  dry_run?: true;
  /** The task, or what is left of it, needs a model. */
  fallback_required?: true;
  reason?: string;
}

const CUT_NOTE_CHARACTERS = 100;

/** A line for each file and each skipped site. Over MCP the diffs follow, and the whole is cut to the reply limit. */
export function renderPatternReport(report: PatternReport, surface: Surface): string {
  const { pattern, files, changed, skipped, reason } = report;
  const verb = report.dry_run ? "would change" : "changed";
  const touched = files.filter((file) => file.changed > 0);
  const where = touched.length === 1 ? touched[0]?.filepath : count(touched.length, "file");
  const outcome = changed > 0 ? `${count(changed, "site")} in ${where}` : "nothing";
  const lines = [
    ...(pattern
      ? [`${pattern} ${verb} ${outcome}${skipped > 0 ? ` and skipped ${count(skipped, "site")}` : ""}.`]
      : []),
    ...(reason ? [reason] : []),
    ...files.flatMap((file) => [
      ...(file.output && !report.dry_run ? [`Wrote the result to ${file.output}.`] : []),
      ...(file.replaced ? [`That ${report.dry_run ? "would replace" : "replaced"} what ${file.output} held.`] : []),
      ...(file.reason
        ? [file.reason.startsWith(`${file.filepath} `) ? file.reason : `${file.filepath}: ${file.reason}`]
        : []),
      ...file.skipped.map((site) => `${file.filepath}:${site.line} ${site.reason}`),
    ]),
    ...(touched.length > 1 ? touched.map((file) => `${file.filepath}: ${verb} ${count(file.changed, "site")}`) : []),
  ];
  if (surface === "cli") return lines.join("\n");
  const text = [...lines, ...files.flatMap((file) => file.diff ?? [])].join("\n");
  if (isWithinReplyLimit(text)) return text;
  const room = mostThatFit(text.length, (length) => isWithinReplyLimit(text.slice(0, length), CUT_NOTE_CHARACTERS));
  const cut = text.lastIndexOf("\n", room);
  const left = count(text.slice(cut + 1).split("\n").length, "more line");
  return `${text.slice(0, cut)}\n… and ${left}. Call again with fewer files to see the rest.`;
}
