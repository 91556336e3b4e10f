import { expect, test } from "bun:test";
import { globSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { block } from "./support/edits";
import { project } from "./support/project";

const set = (repo, file, name, cwd) => repo.run(["apply", file], { stdin: block(`${name} = 1`, `${name} = 2`), cwd });

test("undo follows the edits made from its root into a worktree, and leaves those made there", () => {
  const repo = project({ "a.py": "A = 1\nB = 1\n", "b.py": "C = 1\n", ".gitignore": "side\n" });
  repo.commit();
  repo.git("worktree", "add", "side");
  set(repo, "a.py", "A");
  expect(set(repo, "side/a.py", "B").stdout).toStartWith(`Edited ${repo.path("side/a.py")}:`);
  set(repo, "b.py", "C", repo.path("side"));

  expect(repo.run(["undo"]).stdout).toBe(`Restored ${repo.path("side/a.py")}.\n`);
  expect([repo.read("a.py"), repo.read("side/a.py")]).toEqual(["A = 2\nB = 1\n", "A = 1\nB = 1\n"]);
  expect(repo.run(["undo"]).stdout).toBe("Restored a.py.\n");
  expect([repo.run(["undo"]).code, repo.read("side/b.py")]).toEqual([1, "C = 2\n"]);
});

test("a damaged entry is named, and does not hide the older ones", () => {
  const repo = project({ "a.py": "A = 1\n", "b.py": "B = 1\n" });
  set(repo, "a.py", "A");
  set(repo, "b.py", "B");
  const [entry] = globSync("2-*.undo", { cwd: repo.path(".booster/edits") });
  truncateSync(join(repo.path(".booster/edits"), entry), 100);

  expect(repo.run(["doctor"]).stdout).toContain(`${entry} is damaged`);
  expect(repo.run(["undo"])).toMatchObject({ code: 1, stderr: expect.stringContaining(`${entry} is damaged`) });
  expect(repo.read("a.py")).toBe("A = 2\n");
  expect(repo.run(["undo"]).stdout).toBe("Restored a.py.\n");
});
