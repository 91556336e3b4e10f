import { type Dirent, existsSync, readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { BINARY_NAME } from "../../languages/binary/names";
import { STATE_FOLDER } from "../root";
import { isSecret } from "../secrets";
import { gitFolder } from "../worktrees";
import { boosterIgnores, GIT_MARK, gitIgnores, isTracked, RULE_ENTRIES, type Rules } from "./ignore-rules";
import type { Stamp } from "./stamp";

export type SkipReason = "binary" | "too-large" | "secret" | "link" | "special" | "unreadable" | "worktree";

/** A folder's contents, with the state of things that they hold for. It is stored as JSON. */
export interface Listing extends Contents {
  stamp: Stamp;
  rulesKey: number;
}

/** What counts in one folder. */
interface Contents {
  /** The repository's `trackedKey`, when git ignores something here: tracking it would make it count. */
  trackedKey?: number;
  /** Which of the `RULE_ENTRIES` are here. */
  ruleEntries?: string[];
  files: string[];
  folders: string[];
  /** Those of `folders` that git ignores but that hold tracked files. */
  trackedOnly?: string[];
  skipped?: [name: string, reason: SkipReason][];
}

const NEVER_LISTED = new Set(["node_modules", ".venv", "__pycache__", GIT_MARK, STATE_FOLDER]);
const STAGED_EDIT_SUFFIX = ".booster-tmp";

/** A folder's entries, or undefined when it cannot be read. */
export function readEntries(folder: string): Dirent[] | undefined {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return undefined;
  }
}

export function ruleEntriesOf(entries: readonly Dirent[]): string[] {
  return entries.map(({ name }) => name).filter((name) => RULE_ENTRIES.has(name));
}

/** Sorts a folder's entries into those that count, those that are skipped, and those that are ignored. */
export function listEntries(folder: string, entries: readonly Dirent[], rules: Rules): Contents {
  const listing: Contents = { files: [], folders: [] };
  const ruleEntries = ruleEntriesOf(entries);
  if (ruleEntries.length > 0) listing.ruleEntries = ruleEntries;
  for (const entry of entries) {
    const { name } = entry;
    const path = folder + sep + name;
    const isFolder = entry.isDirectory();
    if (NEVER_LISTED.has(name) || name.endsWith(STAGED_EDIT_SUFFIX) || boosterIgnores(rules, path, isFolder)) continue;
    if (gitIgnores(rules, path, isFolder)) {
      listing.trackedKey ??= rules.checkout?.repository.trackedKey();
      if (!isTracked(rules, path)) continue;
      if (isFolder) listing.trackedOnly = [...(listing.trackedOnly ?? []), name];
    }
    const reason = isFolder ? undefined : reasonToSkip(entry, path);
    if (reason) {
      listing.skipped ??= [];
      listing.skipped.push([name, reason]);
    } else {
      (isFolder ? listing.folders : listing.files).push(name);
    }
  }
  return listing;
}

/** A linked worktree is a project of its own. A submodule or a nested clone is part of this one. */
export function isWorktree(folder: string): boolean {
  const own = gitFolder(folder);
  return own !== undefined && existsSync(join(own, "commondir"));
}

function reasonToSkip(entry: Dirent, absolutePath: string): SkipReason | undefined {
  if (entry.isSymbolicLink()) return "link";
  if (!entry.isFile()) return "special";
  if (isSecret(absolutePath)) return "secret";
  return BINARY_NAME.test(entry.name) ? "binary" : undefined;
}
