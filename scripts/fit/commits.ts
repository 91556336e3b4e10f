// A repository's history as labelled tasks: a commit's message is the task, and what it changed is the answer.
import { likelyLanguage } from "../../src/languages/classify";
import { isExamplePath, isTestPath } from "../../src/workspace/path-roles";

/** Lines that a commit replaced, numbered as they were before it. With a count of 0, it inserted after `line`. */
export interface ChangeSite {
  path: string;
  line: number;
  count: number;
}

export interface CommitTask {
  commit: string;
  task: string;
  /** False for a commit to docs, settings or tests alone. */
  changesCode: boolean;
  sites: ChangeSite[];
  /** The test files that were there before, and that it changed. */
  tests: string[];
}

const COMMITS_READ = 4000;
const MAX_FILES = 3;
const MAX_SITES = 6;
const MIN_TASK_CHARACTERS = 40;
const MAX_TASK_CHARACTERS = 1500;
/** One task in this many is to docs, settings or tests alone, so that the ranking does not learn to rule them out. */
const UPKEEP_EVERY = 6;
/** So that a run of like commits does not fill the sample. */
const MAX_FOR_SAME_FILES = 3;

const UPKEEP = /^(?:build|bump|chore|ci|docs?|merge|refactor|release|revert|style|tests?)\b|typo/i;
const ROUTINE = /bump|release|changelog|typo|merge|revert|\bdeps?\b|dependenc/i;
const TRAILER_OR_LINK = /^[\w-]+-(?:by|id|url|with):.*|https?:\S+|\(?#\d+\)?|\S+@\S+/gim;
const IMPORT_OR_BLANK = /^[+-]\s*(?:$|(?:import|from \S+ import|use|using|require|#include)\b)/;

export function gitOutput(clone: string, args: readonly string[], stdin?: string): Buffer {
  const done = Bun.spawnSync(["git", "-C", clone, ...args], { stdin: stdin === undefined ? null : Buffer.from(stdin) });
  if (!done.success) throw new Error(`git ${args.join(" ")} failed in ${clone}: ${done.stderr}`);
  return done.stdout;
}

/** The newest commits that change a few places in existing code, and a test, with some that change no code. */
export function commitTasks(clone: string, wanted: number): CommitTask[] {
  const format = ["--no-merges", "--no-renames", "--name-status", "--format=%x01%H%x02%B%x02"];
  const log = gitOutput(clone, ["log", `-n${COMMITS_READ}`, ...format]).toString();
  const timesTaken = new Map<string, number>();
  const tasks: CommitTask[] = [];
  for (const entry of log.split("\x01").slice(1)) {
    const [commit = "", message = "", listing = ""] = entry.split("\x02");
    const task = message.replace(TRAILER_OR_LINK, "").trim().slice(0, MAX_TASK_CHARACTERS);
    const changed = [...listing.matchAll(/^(\w)\t(.*)/gm)].map(([, how, path = ""]) => ({ isNew: how !== "M", path }));
    const source = changed.filter(({ path }) => isWorkingCode(path));
    const changesCode = source.length > 0;
    const targets = changesCode ? source : changed;
    const key = targets.map(({ path }) => path).join();
    const isWanted = changesCode
      ? !UPKEEP.test(message.split("\n", 1)[0] ?? "") && changed.some(({ path }) => isTestPath(path))
      : tasks.length % UPKEEP_EVERY === 1 && targets.length === 1 && !ROUTINE.test(task);
    const suits =
      isWanted &&
      task.length >= MIN_TASK_CHARACTERS &&
      targets.length <= MAX_FILES &&
      !targets.some(({ isNew }) => isNew) &&
      (timesTaken.get(key) ?? 0) < MAX_FOR_SAME_FILES;
    const sites = suits ? targets.flatMap(({ path }) => sitesOf(clone, commit, path)) : [];
    if (sites.length === 0 || sites.length > MAX_SITES) continue;
    const tests = changed.filter(({ isNew, path }) => changesCode && !isNew && isTestPath(path) && isCode(path));
    timesTaken.set(key, (timesTaken.get(key) ?? 0) + 1);
    if (tasks.push({ commit, task, changesCode, sites, tests: tests.map(({ path }) => path) }) === wanted) break;
  }
  return tasks;
}

function isCode(path: string): boolean {
  return likelyLanguage(path)?.content === "code";
}

function isWorkingCode(path: string): boolean {
  return (
    isCode(path) &&
    !isTestPath(path) &&
    !isExamplePath(path) &&
    !/(?:^|\/)(?:docs?|scripts|fixtures|testing)\//.test(path)
  );
}

function sitesOf(clone: string, commit: string, path: string): ChangeSite[] {
  const diff = gitOutput(clone, ["diff", "--no-ext-diff", "-U0", `${commit}^`, commit, "--", path]).toString();
  return [...diff.matchAll(/^@@ -(\d+)(?:,(\d+))? .*\n((?:[-+\\][^\n]*\n)*)/gm)].flatMap(
    ([, line, count = 1, body = ""]) => {
      const isOnlyImports = body.split("\n").every((text) => text === "" || IMPORT_OR_BLANK.test(text));
      return isOnlyImports ? [] : { path, line: Number(line), count: Number(count) };
    },
  );
}
