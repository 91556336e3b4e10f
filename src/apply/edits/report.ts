import { describeRefusal, type Refusal } from "../../base/refusal";
import type { AcceptedPlan, RefusedPlan } from "../../edit/plan";
import type { ChangedLines } from "../../text/diff";
import { count } from "../../text/phrases";

export type EditRefusal = Refusal & Partial<RefusedPlan>;

export interface Applied {
  success: true;
  changed: boolean;
  filepath: string;
  /** The root of the file's worktree, where that is not the project's. */
  worktree?: string;
  confidence: number;
  strategy: AcceptedPlan["strategy"];
  created?: true;
  deleted?: true;
  moved_from?: string;
  lines?: ChangedLines[];
  /** The lines that a snippet removed by leaving them out, numbered as they were. */
  removed_lines?: AcceptedPlan["omitted"];
  removed_lines_not_shown?: number;
  /** What the file was read and written in, when that is not Unicode. */
  encoding?: string;
  /** The next edit's `base`. */
  hash?: string;
  dry_run?: true;
  /** Whole on a dry run. Otherwise short, and missing where the edit said exactly what it changes. */
  diff?: string;
  /** What the edit may have left wrong, a sentence each. */
  warnings?: string[];
}

export interface Refused {
  success: false;
  changed: false;
  filepath: string;
  confidence: number;
  strategy: "failed";
  fallback_required: true;
  code: string;
  reason: string;
  candidates?: { start_line: number; end_line: number; text: string }[];
  /** A short diff for each thing that the edit may mean. */
  readings?: string[];
}

/** A sound edit in a batch that was not written. */
export interface HeldBack {
  success: false;
  changed: false;
  filepath: string;
  held_back: true;
}

export type EditReport = Applied | Refused | HeldBack;

export interface BatchReport {
  success: boolean;
  total: number;
  successful: number;
  failed: number;
  reason?: string;
  results: EditReport[];
}

export function refused(filepath: string, refusal: EditRefusal): Refused {
  const candidates = refusal.candidates
    ?.filter(({ text }) => text !== "")
    .map(({ startLine, endLine, text }) => ({
      start_line: startLine,
      end_line: endLine,
      text,
    }));
  return {
    success: false,
    changed: false,
    filepath,
    confidence: refusal.confidence ?? 0,
    strategy: "failed",
    fallback_required: true,
    code: refusal.code,
    reason: describeRefusal(refusal),
    ...(candidates?.length ? { candidates } : {}),
    ...(refusal.readings?.length ? { readings: refusal.readings } : {}),
  };
}

export function batchReport(results: EditReport[]): BatchReport {
  const total = results.length;
  const failed = results.filter((result) => !result.success).length;
  if (failed === 0) return { success: true, total, successful: total, failed, results };
  return {
    success: false,
    total,
    successful: 0,
    failed,
    reason: `Nothing was written: ${failed} of ${count(total, "edit")} failed. Correct that and send them all again.`,
    results: results.map((result) =>
      result.success ? { success: false, changed: false, filepath: result.filepath, held_back: true } : result,
    ),
  };
}
