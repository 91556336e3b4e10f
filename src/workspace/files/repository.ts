import { statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { git } from "../git";
import { commonGitFolder, gitFolder } from "../worktrees";
import { fingerprint } from "./stamp";

/** What git knows about one checkout that bears on which files count. git is asked only when its files change. */
export class Repository {
  private readonly gitFolder: string;
  private readonly sharedFolder: string;
  private settings?: { key: string; origins: string[]; excludesFile: string; ignoreCase: boolean };
  private tracked?: { key: number; paths: Set<string> };

  constructor(private readonly folder: string) {
    this.gitFolder = gitFolder(folder) ?? join(folder, ".git");
    this.sharedFolder = commonGitFolder(folder) ?? this.gitFolder;
  }

  /** The files of ignore rules that hold for the whole checkout, weakest first. */
  excludes(): { files: string[]; ignoreCase: boolean } {
    const { excludesFile, ignoreCase } = this.currentSettings();
    return { files: [excludesFile, join(this.sharedFolder, "info", "exclude")], ignoreCase };
  }

  /** Changes when the set of tracked files may have. */
  trackedKey(): number {
    return fileKey(join(this.gitFolder, "index"));
  }

  /** Whether a path is tracked, or is a folder that holds a tracked file. Such a path counts though it is ignored. */
  isTracked(path: string): boolean {
    const key = this.trackedKey();
    if (this.tracked?.key !== key) {
      const paths = new Set<string>();
      for (const file of git(this.folder, ["ls-files", "-z"])?.toString().split("\0") ?? []) {
        for (let end = file.length; end > 0 && !paths.has(file.slice(0, end)); end = file.lastIndexOf("/", end - 1)) {
          paths.add(file.slice(0, end));
        }
      }
      this.tracked = { key, paths };
    }
    return this.tracked.paths.has(path);
  }

  /** Changes when anything above may have. */
  key(): string {
    return [this.trackedKey(), this.currentSettings().key, ...this.excludes().files.map(fileKey)].join();
  }

  private currentSettings(): NonNullable<Repository["settings"]> {
    if (this.settings && this.settings.key === this.settings.origins.map(fileKey).join()) return this.settings;
    const userFolder = join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "git");
    const origins = new Set([
      join(this.sharedFolder, "config"),
      join(homedir(), ".gitconfig"),
      join(userFolder, "config"),
    ]);
    let excludesFile = join(userFolder, "ignore");
    let ignoreCase = false;
    const listing = git(this.folder, ["config", "--list", "--show-origin", "-z"])?.toString() ?? "";
    for (const [, origin = "", name, value = "true"] of listing.matchAll(/([^\0]*)\0([^\n\0]*)(?:\n([^\0]*))?\0/g)) {
      if (origin.startsWith("file:")) origins.add(resolve(this.folder, origin.slice("file:".length)));
      if (name === "core.excludesfile") excludesFile = resolve(this.folder, value.replace(/^~(?=\/)/, homedir));
      if (name === "core.ignorecase") ignoreCase = /^(true|yes|on|1)$/i.test(value);
    }
    this.settings = { key: [...origins].map(fileKey).join(), origins: [...origins], excludesFile, ignoreCase };
    return this.settings;
  }
}

function fileKey(path: string): number {
  try {
    return fingerprint(statSync(path, { throwIfNoEntry: false }));
  } catch {
    return fingerprint(undefined);
  }
}
