import type { Snapshot } from "../index/snapshot";
import { lineAt, lineStarts } from "../text/lines";

const tables = new WeakMap<Snapshot, PathTable>();

/** All of a snapshot's paths in one lower-case string, which one native scan searches faster than any loop over them. */
export class PathTable {
  private readonly paths: string[];
  private readonly joined: string;
  private readonly starts: number[];
  private readonly extensions = new Map<string, number>();
  private readonly folders = new Map<string, boolean>();

  static of(snapshot: Snapshot): PathTable {
    const table = tables.get(snapshot) ?? new PathTable(snapshot);
    tables.set(snapshot, table);
    return table;
  }

  private constructor(snapshot: Snapshot) {
    this.paths = [...snapshot.files.keys()];
    this.joined = this.paths
      .map((path) => `/${path.replaceAll("\n", " ")}\n`)
      .join("")
      .toLowerCase();
    this.starts = lineStarts(this.joined);
  }

  /** The share of all files that have an extension. */
  shareOfExtension(extension: string): number {
    return this.extensions.getOrInsertComputed(
      extension,
      () => (this.joined.split(`.${extension}\n`).length - 1) / this.paths.length,
    );
  }

  hasFolder(folder: string): boolean {
    const isThere = this.folders.get(folder) ?? this.paths.some((path) => path.startsWith(`${folder}/`));
    this.folders.set(folder, isThere);
    return isThere;
  }

  /** The paths that hold a lower-case text. Each is searched as if it began with `/` and ended with a newline. */
  holding(text: string): string[] {
    const found: string[] = [];
    for (let at = this.joined.indexOf(text); at !== -1; ) {
      const line = lineAt(this.starts, at);
      found.push(this.paths[line - 1] ?? "");
      at = this.joined.indexOf(text, this.starts[line]);
    }
    return found;
  }
}
