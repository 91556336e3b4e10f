/**
 * How many of the test files that a commit changed `repo_map` names, given only that commit's changes to other files.
 * The arguments are git repositories, each of which is cloned to a scratch folder. The newest fitting commits are taken.
 */
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { prepareAssets } from "../assets/prepare";

await prepareAssets();
const { ProjectIndex } = await import("../../src/index/project-index");
const { buildMap } = await import("../../src/map/repo-map");
const { familyOf } = await import("../../src/semantics/site");
const { isTestPath } = await import("../../src/workspace/path-roles");

const COMMITS = 25;
const MAX_SOURCE_FILES = 5;

function git(cwd: string, ...args: string[]): string {
  const done = Bun.spawnSync(["git", ...args], { cwd });
  if (!done.success) throw new Error(`git ${args.join(" ")} failed:\n${done.stderr}`);
  return done.stdout.toString();
}

/** Commits that change a few source files, and a test that was there before. */
function commitsOf(root: string) {
  const log = git(
    root,
    "log",
    "-n2000",
    "--no-merges",
    "--no-renames",
    "--diff-filter=M",
    "--name-only",
    "--format=%x01%H",
  );
  const commits = log.split("\x01").map((entry) => {
    const [hash = "", ...paths] = entry.split("\n").filter(Boolean);
    const code = paths.filter((path) => familyOf(path) !== undefined);
    return { hash, sources: code.filter((path) => !isTestPath(path)), tests: code.filter(isTestPath) };
  });
  return commits
    .filter(
      ({ sources, tests }) =>
        sources.length > 0 &&
        sources.length <= MAX_SOURCE_FILES &&
        tests.length > 0 &&
        tests.length <= MAX_SOURCE_FILES,
    )
    .slice(0, COMMITS);
}

const all = { changed: 0, found: 0, named: 0, commits: 0 };
const describe = ({ changed, found, named, commits }: typeof all) =>
  `${found} of ${changed} (${((100 * found) / changed).toFixed(0)}%) on ${commits} commits, naming ${(named / commits).toFixed(1)} files a commit`;

for (const repository of process.argv.slice(2)) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "booster-history-")));
  git(root, "clone", "--quiet", "--shared", resolve(repository), ".");
  const index = new ProjectIndex(root);
  const totals = { changed: 0, found: 0, named: 0, commits: 0 };
  for (const { hash, sources, tests } of commitsOf(root)) {
    git(root, "checkout", "--quiet", "--force", `${hash}^`);
    git(root, "checkout", hash, "--", ...sources);
    const { value } = await index.read((snapshot) => buildMap(snapshot, { since: "HEAD", budgetTokens: 1_500 }));
    const named = (value.ok && value.map.tests) || [];
    const found = tests.filter((test) => named.includes(test)).length;
    for (const sum of [totals, all])
      Object.assign(sum, {
        changed: sum.changed + tests.length,
        found: sum.found + found,
        named: sum.named + named.length,
        commits: sum.commits + 1,
      });
  }
  await index.close();
  rmSync(root, { recursive: true });
  console.log(`${repository}: ${describe(totals)}`);
}
console.log(`Changed tests that were named: ${describe(all)}`);
