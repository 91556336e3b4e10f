import type { Result } from "../base/refusal";
import { CLIENT_SETTINGS } from "../clients/catalog";
import type { Answer, Credit } from "../project/answer";
import type { Project } from "../project/project";
import { decode } from "../text/encoding";
import type { Change, FileContent } from "../workspace/writer/change";
import type { Draft } from "../workspace/writer/draft";
import { transact } from "../workspace/writer/transact";

/** A tool's answer, with the changes that it wrote, or on a dry run would write. */
export interface WriteAnswer<Data> extends Answer<Data> {
  changes?: Change[];
}

/** Runs the safe writer for a tool. `compose` may be run more than once, so it must change nothing but the draft. */
export async function write<Value extends object>(
  project: Project,
  dryRun: boolean,
  compose: (draft: Draft) => Promise<Result<Value>>,
): Promise<Result<{ value: Value; changes: Change[]; credits: Credit[] }>> {
  const clientSettings = project.surface === "mcp" ? CLIENT_SETTINGS : [];
  const done = await transact({ root: project.root, clientSettings, dryRun }, compose);
  return done.ok ? { ...done, credits: dryRun ? [] : done.changes.flatMap(credit) } : done;
}

/** Creating, moving and removing a file cost an agent the same without booster. */
function credit({ place, ...sides }: Change): Credit[] {
  const [before, after] = [shownText(sides.before), shownText(sides.after)];
  return before === undefined || after === undefined ? [] : [{ kind: "edit", path: place.path, before, after }];
}

function shownText(content: FileContent | undefined): string | undefined {
  return content && decode(content.bytes)?.text;
}
