import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { isTestPath } from "../../src/workspace/path-roles";
import { Checkout } from "./checkout";
import type { Options } from "./options";
import { output } from "./shell";

export interface Task {
  /** The commit's hash, shortened. */
  name: string;
  commit: string;
  parent: string;
  prompt: string;
  /** All that the commit changed among the tests, their data included. */
  testPaths: string[];
  /** Those of them that the test command is given. */
  tests: string[];
}

const MAX_COMMITS_SEARCHED = 300;

/** Larger commits are seldom one task. */
const MAX_FILES = 12;

/** Commits whose own tests fail before them and pass after. Says why each other one was passed over. */
export async function findTasks(options: Options, logs: string): Promise<Task[]> {
  const git = (...args: string[]) => output(options.repo, "git", ...args).trim();
  const isNamed = options.commits.length > 0;
  const commits = isNamed
    ? options.commits.map((name) => git("rev-parse", "--verify", "--end-of-options", `${name}^{commit}`))
    : git("rev-list", "--no-merges", `--max-count=${MAX_COMMITS_SEARCHED}`, "HEAD").split("\n");
  const tasks: Task[] = [];
  for (const commit of new Set(commits)) {
    const task = taskOf(commit, options, isNamed ? Infinity : MAX_FILES);
    if (!task && !isNamed) continue;
    const name = commit.slice(0, 10);
    const flaw = task
      ? await flawOf(task, options, join(logs, `${name}-check.log`))
      : "it does not change both tests and code";
    console.log(`${name}  ${flaw ? `skipped: ${flaw}` : task?.prompt.split("\n")[0]?.replace(/\p{Cc}/gu, "")}`);
    if (task && !flaw && tasks.push(task) === options.tasks && !isNamed) break;
  }
  return tasks;
}

function taskOf(commit: string, options: Options, maxFiles: number): Task | undefined {
  const git = (...args: string[]) => output(options.repo, "git", ...args);
  const [, parent] = git("rev-list", "--parents", "-1", commit).trim().split(" ");
  if (parent === undefined) return undefined;
  const changed = (...flags: string[]) =>
    git("diff-tree", "-r", "-z", "--name-only", ...flags, parent, commit)
      .split("\0")
      .filter(Boolean);
  const paths = changed();
  const testPaths = paths.filter(isTestPath);
  const remaining = changed("--diff-filter=d").filter(isTestPath);
  if (remaining.length === 0 || testPaths.length === paths.length || paths.length > maxFiles) return undefined;
  // Where some files are named as tests, the others are their data.
  const named = remaining.filter((path) => isTestPath(basename(path)));
  const message = git("log", "-1", "--no-show-signature", "--encoding=UTF-8", "--format=%B", commit);
  const prompt = writtenPrompt(commit, options.prompts) ?? withoutReferences(message);
  return { name: commit.slice(0, 10), commit, parent, prompt, testPaths, tests: named.length > 0 ? named : remaining };
}

function writtenPrompt(commit: string, folder: string | undefined): string | undefined {
  if (folder === undefined) return undefined;
  const file = readdirSync(folder).find((name) => name.endsWith(".txt") && commit.startsWith(basename(name, ".txt")));
  return file && new TextDecoder().decode(readFileSync(join(folder, file))).trim();
}

/** Trailers and a pull request's number would lead to the answer. */
function withoutReferences(message: string): string {
  return message.replace(/^(\w+(-\w+)+: .*|\(cherry picked .*)$| \(#\d+\)$/gm, "").trim();
}

async function flawOf(task: Task, options: Options, log: string): Promise<string | undefined> {
  // Set up as a run is, before the commit: an agent's work is judged without a second setup.
  using checkout = new Checkout(options, task.parent, log);
  if (!(await checkout.setUp())) return `the setup fails (see ${log})`;
  checkout.take(task.commit, task.testPaths);
  if (await checkout.passes(task.tests)) return "its tests pass without it";
  checkout.git("checkout", "--quiet", "--force", task.commit);
  return (await checkout.passes(task.tests)) ? undefined : `its tests fail with it (see ${log})`;
}
