// Renames a symbol with all that must keep its name, as one edit. It refuses a clash, and asks about what is unsure.

import { type WriteAnswer, write } from "../apply/write";
import { describeRefusal, type Refusal, type Result, refuse } from "../base/refusal";
import type { ProjectIndex } from "../index/project-index";
import type { Project } from "../project/project";
import { listMentions } from "../references/mentions";
import { offsetsOf } from "../references/scan";
import { familyOf } from "../semantics/site";
import { Page } from "../text/page";
import { count } from "../text/phrases";
import { applySplices } from "../text/splice";
import { openSource } from "../workspace/source-file";
import { type Draft, draftText } from "../workspace/writer/draft";
import { planRename, type RenamePlan, type RenameRequest } from "./plan";
import { describeDenied, type RenameReport, type UnsurePlace } from "./report";

export async function rename(
  project: Project,
  root: string,
  request: RenameRequest,
  dryRun: boolean,
): Promise<Result<WriteAnswer<RenameReport>>> {
  const index = await project.index(root);
  const { value: plan, pending } = await index.read((snapshot) => planRename(snapshot, request));
  if (pending)
    return refused(
      refuse("busy", `Only ${pending.done} of ${pending.total} files are indexed yet.`, "Ask again shortly."),
    );
  if (!plan.ok) return plan.code === "bad-argument" ? plan : refused(plan);
  const unsure = [...plan.unsure, ...inUnindexedFiles(index, plan)];
  if (unsure.length + plan.deniedFiles > 0 && request.unsure === undefined) {
    const flag = project.surface === "cli" ? "--unsure " : "unsure: ";
    const doubts = [
      ...(unsure.length > 0 ? [`${count(unsure.length, "place")} may or may not have to change`] : []),
      ...(plan.deniedFiles > 0 ? [`the name stands in ${describeDenied(plan.deniedFiles)}`] : []),
    ];
    const remedy =
      unsure.length > 0
        ? `Read them, then give ${flag}rename or ${flag}leave. If only some must change, leave them and edit those.`
        : `Tell the user, or give ${flag}leave to rename the rest.`;
    return refused(refuse("unsure", `Nothing was renamed: ${doubts.join(", and ")}.`, remedy), unsure);
  }
  const written = await write(project, dryRun, async (draft) => fill(draft, root, plan));
  if (!written.ok) return refused(written);
  const data: RenameReport = {
    success: true,
    symbol: plan.name,
    new_name: request.newName,
    ...(dryRun && { dry_run: true }),
    files: plan.files.map(({ source, tokens, movedTo }) => ({
      path: source.path,
      lines: [...new Set(tokens.map(({ startUtf16 }) => source.page.lineOf(startUtf16)))],
      count: tokens.length,
      moved_to: movedTo,
    })),
    also: plan.also,
    unsure: request.unsure === "rename" ? plan.unsure : unsure,
    ...(unsure.length > 0 && { unsure_were: request.unsure === "rename" ? "renamed" : "left" }),
    ...(plan.deniedFiles > 0 && { denied_files: plan.deniedFiles }),
    ...(plan.mentions.length > 0 && { mentions: listMentions(plan.mentions) }),
  };
  return { ok: true, status: "done", data, changes: written.changes, credits: written.credits };
}

function refused(refusal: Refusal, unsure: UnsurePlace[] = []): Result<WriteAnswer<RenameReport>> {
  return {
    ok: true,
    status: "refused",
    data: { success: false, code: refusal.code, reason: describeRefusal(refusal), unsure },
  };
}

/** Code that is too large for the index is never renamed, but it is not passed over in silence. */
function inUnindexedFiles(index: ProjectIndex, { name, files, mentions }: RenamePlan): UnsurePlace[] {
  const families = new Set(files.flatMap(({ source }) => familyOf(source.path) ?? []));
  return index.skipped().flatMap(({ path, reason }) => {
    const file =
      reason === "too-large" && families.has(familyOf(path) ?? "") ? openSource(index.root, path) : undefined;
    const [offset] = file?.ok ? offsetsOf(file.text, name.slice(name.lastIndexOf(".") + 1)) : [];
    if (!file?.ok || offset === undefined) return [];
    const line = new Page(file.text).lineOf(offset);
    mentions.unshift({ path, line, kind: "text" });
    return { path, line, text: "this file is too large to search, and stays as it is" };
  });
}

function fill(draft: Draft, root: string, { files }: RenamePlan): Result<object> {
  for (const { source, tokens, movedTo } of files) {
    const file = draft.open(`${root}/${source.path}`);
    if (!file.ok) return file;
    const current = draftText(file);
    if (!current.ok) return current;
    if (current.text !== source.page.text) return refuse("changed", `${source.path} changed meanwhile.`, "Ask again.");
    const target = movedTo === undefined ? file : draft.open(`${root}/${movedTo}`);
    if (!target.ok) return target;
    if (target !== file && target.after)
      return refuse("exists", `${movedTo} exists already.`, "Give another new name.");
    const set = draft.setText(target, { ...current, text: applySplices(current.text, tokens) }, file.after?.mode);
    const done = set.ok && target !== file ? draft.set(file, undefined) : set;
    if (!done.ok) return done;
  }
  return { ok: true };
}
