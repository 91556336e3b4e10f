import { sep } from "node:path";
import { deniedRefusal } from "../access";
import { GIT_MARK, type Rules, rulesAround, rulesInside } from "./ignore-rules";
import { isWorktree, type Listing, listEntries, readEntries, ruleEntriesOf, type SkipReason } from "./listing";
import { Repository } from "./repository";
import { fingerprint, inspect, isUnchanged, type Stamp, stampOf, UNSETTLED } from "./stamp";

/** Is told of each folder before it is looked at, so that no later change to it can be missed. */
export interface FolderObserver {
  /** With `anew`, another folder may have taken the place of the one that had this path. */
  observe(folder: string, absolutePath: string, anew: boolean): void;
  forget(folder: string): void;
}

/**
 * The files of a project that count, each with its stamp. Paths are relative to the root, with `/`; a folder's is
 * empty for the root and otherwise ends with `/`. A folder is read again only when its stamp or its rules change.
 */
export class FileTree {
  readonly files = new Map<string, Stamp>();
  /** Grows whenever `files` changes or holds an unsettled stamp. */
  version = 0;
  /** Whether `listings` has changed; whoever stores them resets it. */
  relisted = false;
  observer?: FolderObserver;

  private readonly repositories = new Map<string, Repository>();
  /** Kept for scans of single folders, which only an observer makes possible. */
  private readonly outerRules = new Map<string, Rules>();
  /** Folders that can change with no event of their own: those with unsettled stamps, and those with hard links. */
  private readonly restless = new Set<string>();
  /** What goes before a path to inspect it. From the current folder the system has fewer names to look up. */
  private base = "";
  private surroundingsKey?: string;

  /** `listings` from an earlier run save reading the folders that have not changed since. */
  constructor(
    readonly root: string,
    readonly listings = new Map<string, Listing>(),
  ) {}

  /** Brings the tree up to date. Given the folders in which something happened, it leaves the others unchecked. */
  scan(touched?: Iterable<string>): void {
    this.base = isCurrentFolder(this.root) ? "" : this.root + sep;
    const around = rulesAround(this.root, this.openRepository);
    if (touched === undefined || this.surroundingsKey !== this.currentSurroundings(around)) {
      const before = this.currentSurroundings(around);
      const known = this.repositories.size;
      this.visit("", around, true);
      this.surroundingsKey = this.repositories.size === known ? before : undefined;
      return;
    }
    for (const folder of [...new Set([...touched, ...this.restless])].sort()) {
      const rules = this.outerRules.get(folder);
      if (rules) this.visit(folder, rules, false);
    }
  }

  skipped(): { path: string; reason: SkipReason }[] {
    return [...this.listings].flatMap(([folder, { skipped = [] }]) =>
      skipped.map(([name, reason]) => ({ path: folder + name || ".", reason })),
    );
  }

  /** Changes with whatever bears on the rules from outside the tree's folders. */
  private currentSurroundings(around: Rules): string {
    return [around.key, ...[...this.repositories.values()].map((repository) => repository.key())].join();
  }

  private readonly openRepository = (folder: string): Repository => {
    const repository = this.repositories.get(folder) ?? new Repository(folder);
    this.repositories.set(folder, repository);
    return repository;
  };

  private visit(folder: string, outer: Rules, deep: boolean): void {
    const absolutePath = this.absolute(folder);
    this.observer?.observe(folder, absolutePath, false);
    const stats = inspect(this.base + folder.slice(0, -1) || ".");
    if (!stats?.isDirectory()) {
      this.drop(folder);
      return;
    }
    const before = this.listings.get(folder);
    const { listing, rules } = this.list(folder, absolutePath, stampOf(stats), outer);
    if (this.observer) this.outerRules.set(folder, outer);
    if (listing !== before) this.replace(folder, before, listing);

    if (this.restless.size > 0) this.restless.delete(folder);
    if (listing.stamp === UNSETTLED) this.restless.add(folder);
    for (const name of listing.files) this.stampFile(folder, folder + name);

    for (const name of listing.folders) {
      const child = `${folder}${name}/`;
      const inner = { ...rules, trackedOnly: listing.trackedOnly?.includes(name) ?? false };
      if (deep || this.hasOtherRules(child, inner)) this.visit(child, inner, true);
      else if (listing !== before && this.hasMoved(child)) this.visit(child, inner, false);
    }
  }

  private list(folder: string, absolutePath: string, stamp: Stamp, outer: Rules): { listing: Listing; rules: Rules } {
    const before = this.listings.get(folder);
    if (before && isUnchanged(before.stamp, stamp)) {
      const rules = rulesInside(outer, absolutePath, before.ruleEntries ?? [], this.openRepository);
      const sameTracked =
        before.trackedKey === undefined || before.trackedKey === rules.checkout?.repository.trackedKey();
      if (before.rulesKey === listingKey(rules) && sameTracked) return { listing: before, rules };
    }
    if (before) this.observer?.observe(folder, absolutePath, true);
    const entries = readEntries(absolutePath);
    const ruleEntries = ruleEntriesOf(entries ?? []);
    if (!entries || (folder !== "" && ruleEntries.includes(GIT_MARK) && isWorktree(absolutePath))) {
      const skipped: Listing["skipped"] = [["", entries ? "worktree" : "unreadable"]];
      return { listing: { stamp, rulesKey: listingKey(outer), files: [], folders: [], skipped }, rules: outer };
    }
    const rules = rulesInside(outer, absolutePath, ruleEntries, this.openRepository);
    return { listing: { ...listEntries(absolutePath, entries, rules), stamp, rulesKey: listingKey(rules) }, rules };
  }

  private replace(folder: string, before: Listing | undefined, listing: Listing): void {
    const [files, folders] = [new Set(listing.files), new Set(listing.folders)];
    for (const name of before?.files ?? []) if (!files.has(name)) this.dropFile(folder + name);
    for (const name of before?.folders ?? []) if (!folders.has(name)) this.drop(`${folder}${name}/`);
    this.listings.set(folder, listing);
    this.relisted ||= listing.stamp !== UNSETTLED;
  }

  private stampFile(folder: string, path: string): void {
    const stats = inspect(this.base + path);
    const stamp = stats ? stampOf(stats) : UNSETTLED;
    if (stamp === UNSETTLED || (stats?.nlink ?? 1) > 1) this.restless.add(folder);
    if (isUnchanged(this.files.get(path), stamp)) return;
    this.files.set(path, stamp);
    this.version++;
  }

  private hasOtherRules(folder: string, rules: Rules): boolean {
    const former = this.outerRules.get(folder);
    return former === undefined || listingKey(former) !== listingKey(rules);
  }

  private hasMoved(folder: string): boolean {
    const stats = inspect(this.absolute(folder));
    return !stats || !isUnchanged(this.listings.get(folder)?.stamp, stampOf(stats));
  }

  private drop(folder: string): void {
    const listing = this.listings.get(folder);
    for (const name of listing?.files ?? []) this.dropFile(folder + name);
    for (const name of listing?.folders ?? []) this.drop(`${folder}${name}/`);
    this.listings.delete(folder);
    this.outerRules.delete(folder);
    this.restless.delete(folder);
    this.repositories.delete(this.absolute(folder));
    this.observer?.forget(folder);
  }

  private dropFile(path: string): void {
    if (this.files.delete(path)) this.version++;
  }

  private absolute(folder: string): string {
    if (folder === "") return this.root;
    return this.root + sep + (sep === "/" ? folder : folder.replaceAll("/", sep)).slice(0, -1);
  }
}

function isCurrentFolder(folder: string): boolean {
  const [here, there] = [inspect("."), inspect(folder)];
  return here !== undefined && fingerprint(here) === fingerprint(there) && here.dev === there?.dev;
}

function listingKey(rules: Rules): number {
  return rules.trackedOnly ? -1 - rules.key : rules.key;
}

/** The paths of the files that count, sorted. */
export function listFiles(root: string): string[] {
  const tree = new FileTree(root);
  tree.scan();
  return [...tree.files.keys()].filter((path) => !deniedRefusal(root, path)).sort();
}
