import { garbageCollector } from "../base/garbage";
import type { FileTree } from "../workspace/files/file-tree";
import { isUnchanged } from "../workspace/files/stamp";
import { Backlog, type Pile } from "./backlog";
import { type Changes, noChanges, type Progress } from "./changes";
import { examine } from "./examine";
import type { Job } from "./extract/extract";
import { type Lane, THIS_THREAD } from "./extract/lane";
import { Intake } from "./intake";
import { compactOnce } from "./store/compaction";
import type { Store } from "./store/store";

const MAX_FILES_WITHOUT_WORKERS = 16;

const BATCH_CHARACTERS = 192 * 1024;
const COLLECT_AFTER_CHARACTERS = 12_000_000;
const BATCH_FILES = 200;
/** Enough to keep a worker busy while this thread commits. */
const BATCHES_AHEAD = 4;

/** One run that brings a store in line with a tree. Its caller holds the lock. */
export class Update {
  private readonly changes = noChanges();
  private readonly progress: Progress = { done: 0, total: 0 };
  private readonly intake: Intake;
  private readonly doneWith = garbageCollector(COLLECT_AFTER_CHARACTERS);
  private hasEnded = false;

  /** When `signal` is aborted it stops early, keeping what it has committed. */
  constructor(
    private readonly store: Store,
    private readonly tree: FileTree,
    private readonly onProgress: (progress: Progress) => void,
    private readonly signal: AbortSignal,
  ) {
    this.intake = new Intake(store);
  }

  async run(workers: readonly Lane[]): Promise<Changes> {
    const { store, tree, signal } = this;
    const removedPaths = [...store.files.keys()].filter((path) => !tree.files.has(path));
    this.changes.removed = removedPaths.filter((path) => store.files.get(path)?.content).length;
    if (removedPaths.length > 0) store.commit({ removedPaths });

    const suspects = [...tree.files].filter(([path, stamp]) => !isUnchanged(store.files.get(path)?.stamp, stamp));
    this.progress.total = suspects.length;
    const backlog = new Backlog(suspects);
    const lanes = suspects.length > MAX_FILES_WITHOUT_WORKERS ? workers : [THIS_THREAD];
    const end = () => {
      this.hasEnded = true;
      for (const lane of lanes) lane.close();
    };
    signal.addEventListener("abort", end);
    try {
      await Promise.all(lanes.map((lane) => this.drive(lane, backlog)));
    } finally {
      signal.removeEventListener("abort", end);
      end();
    }
    this.intake.commit();
    while (this.changes.parsed > 0 && !signal.aborted && compactOnce(store)) await nextTurn();
    return this.changes;
  }

  private async drive(lane: Lane, backlog: Backlog): Promise<void> {
    const ahead: Promise<void>[] = [];
    for (let pile = backlog.claim(); pile; pile = backlog.claim()) {
      while (pile.suspects.length > 0) {
        if (this.hasEnded) return;
        const jobs = this.readBatch(pile);
        if (jobs.length > 0) ahead.push(this.extract(lane, jobs));
        this.intake.commitIfDue();
        this.onProgress(this.progress);
        await (ahead.length > BATCHES_AHEAD ? ahead.shift() : nextTurn());
      }
    }
    await Promise.all(ahead);
  }

  private readBatch(pile: Pile): (Job & { key: string })[] {
    const jobs = [];
    for (let files = 0, characters = 0; files < BATCH_FILES && characters < BATCH_CHARACTERS; files++) {
      const suspect = pile.suspects.pop();
      if (!suspect) break;
      const before = this.store.files.get(suspect[0]);
      const { record, text = "" } = examine(this.tree.root, ...suspect);
      const { path, content: key } = record;
      if (key !== (before?.content ?? null))
        this.changes[key === null ? "removed" : before?.content ? "changed" : "added"]++;
      characters += text.length;
      this.doneWith(text.length);
      this.progress.done++;
      pile.seenFiles++;
      if (Bun.deepEquals(record, before) || !this.intake.addFile(record) || key === null) continue;
      jobs.push({ key, path, text });
      pile.seenCharacters += text.length;
    }
    return jobs;
  }

  private async extract(lane: Lane, jobs: readonly (Job & { key: string })[]): Promise<void> {
    for (const [number, extraction] of (await lane.run(jobs)).entries()) {
      this.intake.addExtraction(jobs[number]?.key ?? "", extraction);
      this.changes.parsed++;
    }
  }
}

/** Lets a server answer other calls in between. */
function nextTurn(): Promise<void> {
  return new Promise(setImmediate);
}
