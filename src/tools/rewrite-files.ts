import { unifiedDiff } from "../text/diff";
import type { Result } from "../text/refusal";
import { applySplices, type Splice } from "../text/splice";
import { textOf } from "../workspace/writer/draft";
import { write } from "./editing/write";
import type { Project } from "./project";
import type { Credit } from "./tool";

export interface Rewritten<Plan> {
  /** Relative to the root. */
  path: string;
  changed: boolean;
  /** What the rewrite returned for this file. */
  plan: Plan;
  /** On a dry run only. */
  diff?: string;
}

/**
 * Rewrites files as one edit, which one `undo` takes back. Any refusal, the rewrite's own or the writer's, leaves
 * every file alone; to skip a file, return no splices. The rewrite is run again if a file changes meanwhile.
 * With `outputPath` the result is written there instead.
 */
export async function rewriteFiles<Plan extends { splices: readonly Splice[] }>(
  project: Project,
  files: readonly string[],
  rewrite: (file: { path: string; absolutePath: string; text: string }) => Result<Plan> | Promise<Result<Plan>>,
  { dryRun, outputPath }: { dryRun: boolean; outputPath?: string },
): Promise<Result<{ files: Rewritten<Plan>[]; credits: Credit[] }>> {
  const written = await write<{ files: Rewritten<Plan>[] }>(project, dryRun, async (draft) => {
    const rewritten = new Map<string, Rewritten<Plan>>();
    for (const given of files) {
      const file = draft.open(project.pathArgument(given));
      if (!file.ok) return file;
      const { path, absolutePath } = file.place;
      if (rewritten.has(absolutePath)) continue;
      const source = textOf(file);
      if (!source.ok) return source;
      const plan = await rewrite({ path, absolutePath, text: source.text });
      if (!plan.ok) return plan;
      const text = applySplices(source.text, plan.splices);
      const output = outputPath === undefined ? file : draft.open(outputPath);
      if (!output.ok) return output;
      const set = draft.setText(output, { text, encoding: source.encoding });
      if (!set.ok) return set;
      const preview = dryRun && { diff: unifiedDiff({ path, text: source.text }, { path, text }) };
      rewritten.set(absolutePath, { path, changed: text !== source.text, plan, ...preview });
    }
    return { ok: true, files: [...rewritten.values()] };
  });
  return written.ok ? { ok: true, files: written.value.files, credits: written.credits } : written;
}
