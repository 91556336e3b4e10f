import { type Refusal, refuse } from "../base/refusal";
import { currentAccess, type DenyRules, deniedRefusal, withAccess } from "../workspace/access";
import { FileTree } from "../workspace/files/file-tree";
import type { SkipReason } from "../workspace/files/listing";
import { isUnchanged } from "../workspace/files/stamp";
import type { Watcher } from "../workspace/files/watcher";
import { type Changes, noChanges, type Progress } from "./changes";
import { byDeadline } from "./deadline";
import { isCurrent } from "./examine";
import type { Lane } from "./extract/lane";
import { Snapshot } from "./snapshot";
import { Storage } from "./storage";
import { createInMemory, INDEX_PATH, isDamage, isUnwritable } from "./store/database";
import { Store } from "./store/store";

export interface IndexOptions {
  /** Spares most of a refresh's checks. It pays off in a process that refreshes many times. */
  watcher?: Watcher;
  /** How long a read waits for a refresh before it makes do with what is ready. By default, until the end. */
  patienceMs?: number;
  /** Stores nothing in the project. */
  isInMemory?: boolean;
  /** Without a count, another process is indexing. */
  onProgress?(progress: Progress | undefined): void;
}

/** One retry for a part that another process rewrote, one for a rebuild, one for a move to memory. */
const MAX_RETRIES = 3;

/** A refresh that has outlasted one read's patience is a long one, and later reads give it only this much. */
const MIN_PATIENCE_MS = 1000;
const EARLY_WORKERS = 2;

/** A project's index, brought up to date for every read. */
export class ProjectIndex {
  private readonly storage: Storage;
  private readonly stopper = new AbortController();
  private tree?: FileTree;
  private snapshot?: { store: Store; rules?: DenyRules; value: Snapshot };
  /** The state in which the tree and the store were last found to agree. */
  private agreed?: { store: Store; generation: number; version: number };
  private running: Promise<unknown> = Promise.resolve();
  private queued?: Promise<Changes>;
  private busySinceMs?: number;

  constructor(
    readonly root: string,
    private readonly options: IndexOptions = {},
  ) {
    this.storage = new Storage(root);
    if (options.isInMemory)
      this.storage.moveToMemory(refuse("no-root", `${root} is no project.`, "Run booster index."));
  }

  /** Why the index is only kept in memory, if it is. */
  get unwritable(): Refusal | undefined {
    return this.storage.unwritable;
  }

  /**
   * Runs `work` on the index as the files are now. `pending` is set only when patience ran out: the snapshot then
   * holds only the files that are done. `work` may be run again if the index fails it.
   */
  async read<Value>(
    work: (snapshot: Snapshot) => Value | Promise<Value>,
  ): Promise<{ value: Value; changes?: Changes; pending?: Progress }> {
    const { patienceMs = Number.POSITIVE_INFINITY } = this.options;
    const nowMs = performance.now();
    const deadlineMs = Math.max((this.busySinceMs ?? nowMs) + patienceMs, nowMs + MIN_PATIENCE_MS);
    for (let retries = 0; ; retries++) {
      const changes = await byDeadline(this.refresh(), deadlineMs);
      const [store, generation] = [this.storage.store, this.storage.store?.generation];
      try {
        if (changes) return { value: await work(this.freshSnapshot()), changes };
        const ready = this.readySnapshot();
        return { value: await work(ready), pending: { done: ready.files.size, total: this.tree?.files.size ?? 0 } };
      } catch (error) {
        if (retries === MAX_RETRIES) throw error;
        if (!this.storage.hasMovedOn(store, generation)) this.recover(error);
      }
    }
  }

  /** Resolves once the index holds every change made before the call. */
  refresh(): Promise<Changes> {
    this.queued ??= this.running.then(() => {
      this.queued = undefined;
      this.busySinceMs = performance.now();
      // The index is shared, so it holds the files that this caller is denied too. Snapshots leave them out.
      return withAccess(undefined, () => this.syncOrRecover()).finally(() => {
        this.busySinceMs = undefined;
      });
    });
    this.running = this.queued.catch(() => {});
    return this.queued;
  }

  /** What was left out at the last refresh, sorted by path. */
  skipped(): { path: string; reason: SkipReason }[] {
    const stored = [...(this.storage.store?.files.values() ?? [])].flatMap(({ path, skipped }) =>
      skipped ? { path, reason: skipped } : [],
    );
    return [...(this.tree?.skipped() ?? []), ...stored]
      .filter(({ path }) => !deniedRefusal(this.root, path))
      .sort((a, b) => (a.path < b.path ? -1 : 1));
  }

  async close(): Promise<void> {
    this.stopper.abort();
    await this.running;
    this.options.watcher?.close();
    this.storage.close();
  }

  private async syncOrRecover(): Promise<Changes> {
    for (let retries = 0; ; retries++) {
      try {
        return this.stopper.signal.aborted ? noChanges() : await this.sync();
      } catch (error) {
        if (retries === MAX_RETRIES) throw error;
        this.recover(error);
      }
    }
  }

  private async sync(): Promise<Changes> {
    const found = this.storage.current();
    this.tree ??= Object.assign(new FileTree(this.root, found?.listings()), { observer: this.options.watcher });
    const tree = this.tree;
    if (found) {
      await this.scan(tree);
      if (found === this.storage.store && this.agrees(found, tree) && !this.owesListings(tree)) return noChanges();
    }
    const workers = (await import("./extract/lane")).workerLanes();
    try {
      if (!found) {
        // Everything has to be parsed, so the first workers start while the files are listed.
        for (const lane of workers.slice(0, EARLY_WORKERS)) void lane.run([]);
        await this.scan(tree);
      }
      return (await this.update(tree, workers)) ?? noChanges();
    } finally {
      for (const lane of workers) lane.close();
    }
  }

  private update(tree: FileTree, workers: readonly Lane[]): Promise<Changes | undefined> {
    const { signal } = this.stopper;
    const onProgress = (progress?: Progress) => this.options.onProgress?.(progress);
    return this.storage.write(signal, onProgress, async (store, overtaken) => {
      // The other process may have seen changes that came after our scan.
      if (overtaken) await this.scan(tree);
      const { Update } = await import("./update");
      const changes = await new Update(store, tree, onProgress, signal).run(workers);
      if (this.owesListings(tree)) store.saveListings(tree.listings);
      tree.relisted = false;
      return changes;
    });
  }

  private async scan(tree: FileTree): Promise<void> {
    tree.scan(await this.options.watcher?.drain());
  }

  private agrees(store: Store, tree: FileTree): boolean {
    const state = { store, generation: store.generation, version: tree.version };
    const { agreed } = this;
    if (agreed?.store === store && agreed.generation === state.generation && agreed.version === state.version)
      return true;
    if (store.files.size !== tree.files.size) return false;
    for (const [path, stamp] of tree.files) if (!isUnchanged(store.files.get(path)?.stamp, stamp)) return false;
    this.agreed = state;
    return true;
  }

  /** Stored listings only speed up a process's first scan, so a watching process does not keep them current. */
  private owesListings(tree: FileTree): boolean {
    return tree.relisted && (this.options.watcher === undefined || this.snapshot === undefined);
  }

  private freshSnapshot(): Snapshot {
    const store = this.storage.store ?? emptyStore();
    const rules = currentAccess()?.denyRules(this.root);
    if (
      this.snapshot?.store !== store ||
      this.snapshot.rules !== rules ||
      this.snapshot.value.generation !== store.generation
    ) {
      this.snapshot = { store, rules, value: new Snapshot(this.root, store) };
    }
    return this.snapshot.value;
  }

  private readySnapshot(): Snapshot {
    const store = this.storage.current() ?? emptyStore();
    const snapshot = new Snapshot(this.root, store, (record) => isCurrent(this.root, record));
    snapshot.pending = [...(this.tree?.files.keys() ?? [])].filter(
      (path) => !snapshot.files.has(path) && !store.files.get(path)?.skipped && !deniedRefusal(this.root, path),
    );
    return snapshot;
  }

  private recover(error: unknown): void {
    if (isDamage(error)) this.storage.condemn();
    else if (isUnwritable(error) && !this.unwritable) {
      const reason = `${INDEX_PATH} cannot be written (${error instanceof Error ? error.message : error}).`;
      this.storage.moveToMemory(refuse("unwritable", reason, "Check the folder's permissions and the free space."));
    } else throw error;
  }
}

function emptyStore(): Store {
  return new Store(createInMemory());
}
