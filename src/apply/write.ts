import type { Result } from "../base/refusal";
import { CLIENT_SETTINGS } from "../clients/catalog";
import type { Credit } from "../project/answer";
import type { Project } from "../project/project";
import { unifiedDiff } from "../text/diff";
import { decode } from "../text/encoding";
import type { Change, FileContent } from "../workspace/writer/change";
import type { Draft } from "../workspace/writer/draft";
import { transact } from "../workspace/writer/transact";

/** Runs the safe writer for a tool. `compose` may be run more than once, so it must change nothing but the draft. */
export async function write<Value extends object>(
  project: Project,
  dryRun: boolean,
  compose: (draft: Draft) => Promise<Result<Value>>,
): Promise<Result<{ value: Value; credits: Credit[] }>> {
  const clientSettings = project.surface === "mcp" ? CLIENT_SETTINGS : [];
  const done = await transact({ root: project.root, clientSettings, dryRun }, compose);
  return done.ok ? { ok: true, value: done.value, credits: dryRun ? [] : done.changes.flatMap(credit) } : done;
}

export function diffOfChange({ place, before, after }: Change): string {
  return diffOfFiles({ place, after: before }, { place, after });
}

/** The diff between two moments of a draft's file, which may have moved between them. */
export function diffOfFiles(from: Omit<Change, "before">, to: Omit<Change, "before">): string {
  const side = ({ place, after }: typeof from) => after && { path: place.path, text: shownText(after) ?? "(binary)\n" };
  return unifiedDiff(side(from), side(to));
}

/** Creating, moving and removing a file cost an agent the same without booster. */
function credit({ place, ...sides }: Change): Credit[] {
  const [before, after] = [shownText(sides.before), shownText(sides.after)];
  return before === undefined || after === undefined ? [] : [{ kind: "edit", path: place.path, before, after }];
}

function shownText(content: FileContent | undefined): string | undefined {
  return content && decode(content.bytes)?.text;
}
