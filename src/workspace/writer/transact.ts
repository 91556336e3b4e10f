import type { Result } from "../../base/refusal";
import { cancellation } from "../access";
import type { Change } from "./change";
import { commit } from "./commit";
import { Draft } from "./draft";
import { addToHistory } from "./history";
import { journalPath } from "./journal";
import { writeRecord } from "./record";
import { recoverEdits, withSettledLock } from "./recover";

export interface Transaction {
  root: string;
  /** Clients' files and folders that must not change. */
  clientSettings: readonly string[];
  dryRun: boolean;
}

/** Fills a draft, and may be run again on a new one. A refusal abandons the draft. */
type Compose<Value extends object> = (draft: Draft) => Promise<Result<Value>>;

type Composed<Value extends object> = Result<{ value: Value; changes: Change[] }>;

/** How often an edit starts over because a file changed under it. */
const MAX_RETRIES = 3;

let queue: Promise<unknown> = Promise.resolve();

/** The one way to change a project's files: all or nothing, and open to undo. Calls run in the order they came. */
export function transact<Value extends object>(how: Transaction, compose: Compose<Value>): Promise<Composed<Value>> {
  const turn = queue.then(() => run(how, compose));
  queue = turn.catch(() => undefined);
  return turn;
}

/** The first draft is made without the lock, so that a refusal or a dry run leaves no trace and keeps nobody waiting. */
async function run<Value extends object>(how: Transaction, compose: Compose<Value>): Promise<Composed<Value>> {
  const recovered = how.dryRun ? undefined : await recoverEdits(how.root);
  if (recovered?.ok === false) return recovered;
  let composed = await draftOnce(how, compose);
  const home = composed.ok ? composed.changes[0]?.place.root : undefined;
  if (how.dryRun || home === undefined) return composed;
  let id: string | undefined;
  const done = await withSettledLock<{ value: Value; changes: Change[] }>(home, async (lock) => {
    for (let retries = 0; composed.ok && composed.changes.length > 0; retries++) {
      const written = (await cancellation()) ?? commit(lock, composed.changes);
      if (written.ok) {
        id = written.id;
        break;
      }
      if (written.code !== "changed" || retries === MAX_RETRIES) return written;
      composed = await draftOnce(how, compose);
    }
    return composed;
  });
  if (id !== undefined && home !== how.root) await noteEditElsewhere(how.root, home, id);
  return done;
}

/** Lets `undo` in the root find an edit of another worktree. The edit stands even if the root cannot be written. */
async function noteEditElsewhere(root: string, worktree: string, id: string): Promise<void> {
  await withSettledLock(root, (lock) => {
    writeRecord(lock, journalPath(root), { id, worktree, changes: [], folders: [] });
    addToHistory(lock, journalPath(root));
    return { ok: true };
  });
}

async function draftOnce<Value extends object>(how: Transaction, compose: Compose<Value>): Promise<Composed<Value>> {
  const draft = new Draft(how.root, how.clientSettings);
  const value = await compose(draft);
  return value.ok ? { ok: true, value, changes: draft.changes } : value;
}
