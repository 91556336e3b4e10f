import { type FSWatcher, rmSync, statfsSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openStateFolder } from "../state-folder";
import { errorCode } from "../system-error";
import type { FolderObserver } from "./file-tree";

/** ext4, XFS, Btrfs, tmpfs, overlay, ZFS, F2FS, bcachefs: every change to these passes through this kernel. */
const LOCAL_FILE_SYSTEMS = new Set([
  0xef53, 0x58465342, 0x9123683e, 0x01021994, 0x794c7630, 0x2fc12fc1, 0xf2f52010, 0xca451a4e,
]);

/** Far fewer than the kernel's queue holds. After more, some may have been dropped. */
const MAX_TRUSTED_EVENTS = 2000;
/** Some writes raise no event, such as those through a memory map. A sweep this often catches them. */
const MAX_TRUSTED_MS = 60_000;
const COOKIE_TIMEOUT_MS = 250;
const COOKIE_PREFIX = "cookie-";

/**
 * Tells in which folders something has happened, so that a scan can leave the others alone.
 *
 * Events arrive late. inotify delivers them in order, though, so once the event for a cookie file written just now has
 * arrived, so has every earlier one. Whenever that proof fails, the answer is "anywhere", and the caller sweeps.
 */
export class Watcher implements FolderObserver {
  /** The system has refused a watch, so some changes raise no event. */
  exhausted = false;
  private readonly watches = new Map<string, FSWatcher>();
  private touched = new Set<string>();
  private events = 0;
  private lastSweepMs = 0;
  private cookieWatch?: FSWatcher;
  private cookie?: { name: string; seen(): void };
  private cookies = 0;

  /** `onEvent` is called for each event, whether or not it means a change. */
  constructor(
    private readonly root: string,
    private readonly onEvent?: () => void,
  ) {}

  /** Only inotify orders events across folders, and a network or shared folder changes without any. */
  static suits(folder: string): boolean {
    try {
      return process.platform === "linux" && LOCAL_FILE_SYSTEMS.has(statfsSync(folder).type >>> 0);
    } catch {
      return false;
    }
  }

  observe(folder: string, absolutePath: string, anew: boolean): void {
    if (anew) this.forget(folder);
    if (this.exhausted || this.watches.has(folder)) return;
    try {
      const watcher = watch(absolutePath, () => this.note(folder, 1));
      watcher.on("error", () => this.note(folder, Number.POSITIVE_INFINITY));
      this.watches.set(folder, watcher);
      if (!Watcher.suits(absolutePath)) this.giveUp();
    } catch (error) {
      // A folder that has gone or cannot be read has nothing to watch, and its parent reports a change to that.
      if (!["ENOENT", "ENOTDIR", "EACCES"].includes(errorCode(error) ?? "")) this.giveUp();
    }
  }

  forget(folder: string): void {
    this.watches.get(folder)?.close();
    this.watches.delete(folder);
  }

  /** The folders touched since the last call, up to this moment, or undefined when that is not known for sure. */
  async drain(): Promise<Set<string> | undefined> {
    const caughtUp = !this.exhausted && (await this.catchUp());
    const isTrusted = caughtUp && this.events <= MAX_TRUSTED_EVENTS && Date.now() - this.lastSweepMs < MAX_TRUSTED_MS;
    const touched = isTrusted ? this.touched : undefined;
    if (!isTrusted) this.lastSweepMs = Date.now();
    this.touched = new Set();
    this.events = 0;
    return touched;
  }

  close(): void {
    for (const folder of this.watches.keys()) this.forget(folder);
    this.cookieWatch?.close();
    this.cookieWatch = undefined;
  }

  private note(folder: string, events: number): void {
    this.touched.add(folder);
    this.events += events;
    this.onEvent?.();
  }

  /** Hands the watches back, since other programs need them too. */
  private giveUp(): void {
    this.exhausted = true;
    this.close();
  }

  private async catchUp(): Promise<boolean> {
    const state = openStateFolder(this.root);
    if (!state.ok) return false;
    const name = `${COOKIE_PREFIX}${process.pid}-${this.cookies++}`;
    const { promise, resolve } = Promise.withResolvers<boolean>();
    const timer = setTimeout(resolve, COOKIE_TIMEOUT_MS, false);
    this.cookie = { name, seen: () => resolve(true) };
    try {
      this.cookieWatch ??= watch(state.folder, (_, file) => file === this.cookie?.name && this.cookie.seen());
      writeFileSync(join(state.folder, name), "", { flag: "wx" });
      rmSync(join(state.folder, name));
    } catch {
      resolve(false);
    }
    const seen = await promise;
    clearTimeout(timer);
    // The state folder may have been replaced, and with it the whole project.
    if (!seen) this.close();
    return seen;
  }
}
