import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";

import type { IndexOptions, ProjectIndex } from "../index/project-index";
import { pathInside } from "../workspace/place";
import { isMarked } from "../workspace/root";

export type Surface = "cli" | "mcp";

/** Leaves time to finish a step of indexing and to search, within the ten seconds that a client is promised. */
const SERVER_PATIENCE_MS = 7000;

/** After the handshake and the tool list. */
const WARM_UP_DELAY_MS = 1500;

/** The root that a command or a server works on, and what it holds open there. */
export class Project {
  private warmUpTimer?: Timer;

  constructor(
    readonly root: string,
    readonly surface: Surface,
    private readonly onProgress?: IndexOptions["onProgress"],
    private readonly indexes = new Map<string, Promise<ProjectIndex>>(),
  ) {}

  /** The project at another root. It takes over the open indexes, less those whose tree has been removed. */
  movedTo(root: string): Project {
    clearTimeout(this.warmUpTimer);
    for (const [folder, index] of this.indexes) {
      if (existsSync(folder)) continue;
      this.indexes.delete(folder);
      void index.then((gone) => gone.close());
    }
    return new Project(root, this.surface, this.onProgress, this.indexes);
  }

  /** The index of the root, or of another that a `Place` lies in. */
  index(root = this.root): Promise<ProjectIndex> {
    const index = this.indexes.get(root) ?? this.openIndex(root);
    this.indexes.set(root, index);
    return index;
  }

  /** What to give `locate` for a path argument. A shell user's path may be relative to the current folder. */
  pathArgument(given: string): string {
    if (this.surface === "mcp" || given === "" || !existsSync(given)) return given;
    const fromHere = realpathSync.native(resolve(given));
    const isInside = pathInside(this.root, fromHere) !== undefined;
    return isInside || !existsSync(resolve(this.root, given)) ? resolve(given) : given;
  }

  /** Starts indexing soon, so that the first search need not. A folder that is no project yet is left alone. */
  warmUp(): void {
    if (!isMarked(this.root)) return;
    // A failure here comes up again, and is reported, when a tool needs the index.
    const refresh = async () => (await this.index()).refresh().catch(() => {});
    this.warmUpTimer = setTimeout(refresh, WARM_UP_DELAY_MS);
  }

  async close(): Promise<void> {
    clearTimeout(this.warmUpTimer);
    for (const index of this.indexes.values()) await (await index).close();
  }

  private async openIndex(root: string): Promise<ProjectIndex> {
    const { ProjectIndex } = await import("../index/project-index");
    if (this.surface === "cli") return new ProjectIndex(root, { onProgress: this.onProgress });
    // A client starts its servers in any folder. One that is no project is searched, and left as it was.
    if (!isMarked(root)) return new ProjectIndex(root, { patienceMs: SERVER_PATIENCE_MS, isInMemory: true });
    const { Watcher } = await import("../workspace/files/watcher");
    return new ProjectIndex(root, {
      patienceMs: SERVER_PATIENCE_MS,
      watcher: Watcher.suits(root) ? new Watcher(root) : undefined,
    });
  }
}
