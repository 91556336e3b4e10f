import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { pathInside } from "../place";
import { readSettings } from "../source-file";
import { compileRules, type Matcher } from "./gitignore";
import type { Repository } from "./repository";

export const GIT_MARK = ".git";
const GIT_RULES = ".gitignore";
const OWN_RULES = ".boosterignore";

/** The entries of a folder that change the rules below it. */
export const RULE_ENTRIES: ReadonlySet<string> = new Set([GIT_MARK, GIT_RULES, OWN_RULES]);

/** One file of rules, with the folder that its patterns are relative to. */
interface Layer {
  folder: string;
  text: string;
  matcher?: Matcher;
}

/** The ignore rules in force in one folder. Layers stand strongest first. */
export interface Rules {
  /** Equal keys mean equal rules. */
  key: number;
  git: readonly Layer[];
  own: readonly Layer[];
  /** `own` without rules such as `!*`, which serve a list of what to keep and are not meant to overrule git. */
  overGit: readonly Layer[];
  ignoreCase: boolean;
  checkout?: { folder: string; repository: Repository };
  /** git ignores the folder itself, so only tracked files count in it. */
  trackedOnly: boolean;
}

export type OpenRepository = (folder: string) => Repository;

const NO_RULES: Rules = { key: 0, git: [], own: [], overGit: [], ignoreCase: false, trackedOnly: false };

/** The rules inside `folder`, given those around it and which of the `RULE_ENTRIES` it holds. */
export function rulesInside(outer: Rules, folder: string, entries: readonly string[], open: OpenRepository): Rules {
  if (entries.length === 0) return outer;
  const rules = { ...outer };
  if (entries.includes(GIT_MARK)) {
    const repository = open(folder);
    const { files, ignoreCase } = repository.excludes();
    const git = files.map((file) => readLayer(folder, resolveLinks(file))).reverse();
    Object.assign(rules, { git, ignoreCase, checkout: { folder, repository }, trackedOnly: false });
  }
  if (entries.includes(GIT_RULES)) rules.git = [readLayer(folder, join(folder, GIT_RULES)), ...rules.git];
  if (entries.includes(OWN_RULES)) {
    const layer = readLayer(folder, join(folder, OWN_RULES));
    rules.own = [layer, ...rules.own];
    rules.overGit = [{ folder, text: layer.text.replace(/^![*/]+ *$/gm, "") }, ...rules.overGit];
  }
  const layers = [rules.git, rules.own].map((layers) => layers.map(({ folder, text }) => [folder, text]));
  rules.key = Bun.hash.xxHash32(JSON.stringify([layers, rules.ignoreCase, rules.checkout?.folder]));
  return rules;
}

/** The rules around a root that lies inside a checkout. A root that those rules ignore is a project of its own. */
export function rulesAround(root: string, open: OpenRepository): Rules {
  const chain = [root];
  for (let top = root; !existsSync(join(top, GIT_MARK)); chain.unshift(top)) {
    top = dirname(top);
    if (top === dirname(top) || top === homedir()) return NO_RULES;
  }
  let rules = NO_RULES;
  for (const [depth, folder] of chain.entries()) {
    if (depth > 0 && gitIgnores(rules, folder, true)) return NO_RULES;
    if (folder !== root) rules = rulesInside(rules, folder, depth === 0 ? [GIT_MARK, GIT_RULES] : [GIT_RULES], open);
  }
  return rules;
}

/** Whether git ignores a path, and no `!` rule of booster's own takes it back. */
export function gitIgnores(rules: Rules, absolutePath: string, isFolder: boolean): boolean {
  const verdictOf = (layers: readonly Layer[]) => judge(layers, rules.ignoreCase, absolutePath, isFolder);
  return (rules.trackedOnly || verdictOf(rules.git) === true) && verdictOf(rules.overGit) !== false;
}

export function boosterIgnores(rules: Rules, absolutePath: string, isFolder: boolean): boolean {
  return judge(rules.own, rules.ignoreCase, absolutePath, isFolder) === true;
}

export function isTracked({ checkout }: Rules, absolutePath: string): boolean {
  return checkout?.repository.isTracked(pathInside(checkout.folder, absolutePath) ?? "") ?? false;
}

function judge(
  layers: readonly Layer[],
  ignoreCase: boolean,
  absolutePath: string,
  isFolder: boolean,
): boolean | undefined {
  const path = process.platform === "win32" ? absolutePath.replaceAll("\\", "/") : absolutePath;
  for (const layer of layers) {
    layer.matcher ??= compileRules(layer.text, ignoreCase);
    const verdict = layer.matcher(path.slice(layer.folder.length).replace(/^\//, ""), isFolder);
    if (verdict !== undefined) return verdict;
  }
  return undefined;
}

/** A file that is missing, unreadable or (as git has it) a link holds no rules. */
function readLayer(folder: string, absolutePath: string): Layer {
  const file = readSettings({ root: folder, path: absolutePath, absolutePath });
  return { folder, text: file.ok ? file.text : "" };
}

function resolveLinks(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : path;
}
