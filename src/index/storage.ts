import { join } from "node:path";
import type { Refusal } from "../base/refusal";
import { LockFile } from "../workspace/lock-file";
import { STATE_FOLDER } from "../workspace/root";
import { openStateFolder } from "../workspace/state-folder";
import { type Connection, createInMemory, createOnDisk, identityOf, openExisting } from "./store/database";
import { Store } from "./store/store";

const LOCK_PAUSE_MS = 15;

/** Keeps hold of the project's store: on disk, shared with other processes, or in memory where the disk will not do. */
export class Storage {
  store?: Store;
  /** Why the index is kept in memory. */
  unwritable?: Refusal;
  /** The identity of a database that turned out to be damaged. */
  private condemned?: string;

  constructor(private readonly root: string) {}

  /** The store as other processes have left it, or undefined when there is no usable one yet. */
  current(): Store | undefined {
    if (!this.unwritable) {
      const state = openStateFolder(this.root);
      if (!state.ok) this.moveToMemory(state);
    }
    if (!this.unwritable) {
      const identity = identityOf(this.root);
      if (identity !== this.store?.connection.identity) this.close();
      if (!this.store && identity !== this.condemned) this.use(openExisting(this.root));
    }
    this.store?.reload();
    return this.store;
  }

  /** Runs `work` as the only writer, once the others are done, and tells it whether one of them wrote first. */
  async write<Value>(
    signal: AbortSignal,
    onWait: () => void,
    work: (store: Store, overtaken: boolean) => Promise<Value>,
  ): Promise<Value | undefined> {
    const lock = this.unwritable ? undefined : new LockFile(join(this.root, STATE_FOLDER, "index.lock"));
    try {
      const [before, generation] = [this.store, this.store?.generation];
      while (lock && !lock.tryToTake()) {
        if (signal.aborted) return undefined;
        onWait();
        await Bun.sleep(LOCK_PAUSE_MS * Math.random());
      }
      const store = this.current() ?? this.create();
      return await work(store, store.generation > 0 && (store !== before || store.generation !== generation));
    } finally {
      lock?.close();
    }
  }

  /** Whether the store has been replaced or written to since it had this generation. */
  hasMovedOn(store: Store | undefined, generation: number | undefined): boolean {
    try {
      return this.current() !== store || store?.generation !== generation;
    } catch {
      return false;
    }
  }

  /** Makes the next write start afresh. */
  condemn(): void {
    this.condemned = this.store?.connection.identity ?? identityOf(this.root);
    this.close();
  }

  moveToMemory(reason: Refusal): void {
    this.close();
    this.unwritable = reason;
  }

  close(): void {
    this.store?.connection.database.close();
    this.store = undefined;
  }

  private create(): Store {
    const store = new Store(this.unwritable ? createInMemory() : createOnDisk(this.root));
    this.store = store;
    this.condemned = undefined;
    store.reload();
    return store;
  }

  private use(connection: Connection | undefined): void {
    this.store = connection && new Store(connection);
  }
}
