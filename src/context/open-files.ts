import type { Snapshot } from "../index/snapshot";
import type { OutlinedFile } from "../reply/excerpt";
import { splitLines } from "../text/lines";
import { openSource, type SourceFile } from "../workspace/source-file";

/** The files that one reply draws on, each read once and as it is now. */
export class OpenFiles {
  private readonly opened = new Map<string, Promise<OutlinedFile>>();

  constructor(
    private readonly root: string,
    private readonly snapshot?: Snapshot,
  ) {}

  /** A file of the project, unless it has just gone. */
  async open(path: string): Promise<OutlinedFile | undefined> {
    const known = this.opened.get(path);
    if (known) return known;
    const source = this.snapshot?.readFile(path) ?? openSource(this.root, path);
    return "text" in source ? this.outlined(source) : undefined;
  }

  /** A file of another tree goes by its absolute path. */
  outlined(source: SourceFile): Promise<OutlinedFile> {
    const path = source.root === this.root ? source.path : source.absolutePath;
    const file = this.opened.get(path) ?? this.outline(source, path);
    this.opened.set(path, file);
    return file;
  }

  /** The index's outline spares a parse, if it is of these very bytes. */
  private async outline(source: SourceFile, path: string): Promise<OutlinedFile> {
    const text = this.snapshot?.files.get(path);
    if (this.snapshot && text?.content.key.startsWith(source.hash)) {
      return {
        path,
        lines: splitLines(source.text),
        encoding: source.legacyEncoding,
        symbols: this.snapshot.outline(text),
      };
    }
    return { ...(await (await import("../reply/outline-file")).outlineFile(source)), path };
  }
}
