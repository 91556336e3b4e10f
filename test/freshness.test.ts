import { expect, test } from "bun:test";
import { linkSync, renameSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { LockFile } from "../src/workspace/lock-file";
import { project } from "./support/project";
import { manyFiles } from "./support/shop";

/** Files changed less than two seconds ago are always read again, which would hide a fault in the cheaper checks. */
const settle = () => Bun.sleep(2100);
const define = (name) => `def ${name}(): pass\n`;

const CHANGES = {
  "a save that keeps size and mtime": (repo) => {
    repo.write({ "deep/in/a.py": define("alpha_2") });
    utimesSync(repo.path("deep/in/a.py"), 1e9, 1e9);
    return ["deep/in/a.py alpha_2", "b.py beta"];
  },
  "an atomic save": (repo) => {
    repo.write({ "../a.tmp": define("alpha_2") });
    renameSync(repo.path("../a.tmp"), repo.path("deep/in/a.py"));
    return ["deep/in/a.py alpha_2", "b.py beta"];
  },
  "a write through a hard link": (repo) => {
    writeFileSync(repo.path("../linked.py"), define("beta_2"));
    return ["deep/in/a.py alpha_1", "b.py beta_2"];
  },
  "a delete": (repo) => {
    rmSync(repo.path("deep"), { recursive: true });
    return ["b.py beta"];
  },
  "a folder replaced by another": (repo) => {
    repo.write({ "../new/in/c.py": define("alpha_2") });
    renameSync(repo.path("deep"), repo.path("../old"));
    renameSync(repo.path("../new"), repo.path("deep"));
    return ["deep/in/c.py alpha_2", "b.py beta"];
  },
  "a changed .gitignore": (repo) => {
    repo.write({ ".gitignore": "a.py\n" });
    return ["hidden/c.py alpha_3", "b.py beta"];
  },
  "a changed exclude file": (repo) => {
    repo.write({ ".git/info/exclude": "in/\n" });
    return ["b.py beta"];
  },
  "tracking an ignored file": (repo) => {
    repo.git("add", "-f", "hidden/c.py");
    return ["deep/in/a.py alpha_1", "hidden/c.py alpha_3", "b.py beta"];
  },
  "removing the index": (repo) => {
    rmSync(repo.path(".booster"), { recursive: true });
    repo.write({ "b.py": define("beta_2") });
    return ["deep/in/a.py alpha_1", "b.py beta_2"];
  },
};

const cases = Object.keys(CHANGES).flatMap((change) =>
  ["the command line", "a server"].map((asker) => [change, asker]),
);

test.concurrent.each(cases)("the first answer after %s is right, from %s", async (change, asker) => {
  const repo = project({
    "deep/in/a.py": define("alpha_1"),
    "b.py": define("beta"),
    "hidden/c.py": define("alpha_3"),
    ".gitignore": "hidden/\n",
  });
  utimesSync(repo.path("deep/in/a.py"), 1e9, 1e9);
  if (change.includes("hard link")) linkSync(repo.path("b.py"), repo.path("../linked.py"));
  repo.run(["index"]);
  await settle();
  await using server = asker === "a server" ? await repo.serve() : undefined;
  const ask = async () => {
    const text = server
      ? (await server.call("search_context", { task: "alpha beta" })).text
      : repo.run(["search", "alpha beta"]).stdout;
    return [...text.matchAll(/^(\S+):1 +function (\w+)/gm)].map(([, path, name]) => `${path} ${name}`).sort();
  };
  for (const _ of ["first scan", "trusted scan"]) expect(await ask()).toEqual(["b.py beta", "deep/in/a.py alpha_1"]);
  const expected = CHANGES[change](repo);
  expect(await ask()).toEqual(expected.sort());
});

test("a server sees a checkout of many files", async () => {
  const repo = project({ "a.py": define("only_on_main") });
  repo.commit();
  repo.git("switch", "-c", "big");
  repo.write({ ...manyFiles(1500, 1), "a.py": define("only_on_big") });
  repo.commit();
  await using server = await repo.serve();
  for (const branch of ["main", "big", "main"]) {
    repo.git("switch", branch);
    const { text } = await server.call("search_context", { task: "step_1499_0" });
    expect(text.includes("m1499.py")).toBe(branch === "big");
    expect((await server.call("search_context", { task: "only_on" })).text).toContain(`only_on_${branch}`);
  }
});

test("while another process indexes, a server answers from what is ready and says so, and the command line waits", async () => {
  const repo = project({ "old.py": define("wanted_old"), "edited.py": define("wanted_stale") });
  repo.run(["index"]);
  const lock = new LockFile(repo.path(".booster/index.lock"));
  expect(lock.tryToTake()).toBe(true);
  repo.write({ "new.py": define("wanted_new"), "edited.py": define("wanted_fresh") });
  const command = repo.spawn(["search", "wanted"]);
  await using server = await repo.serve();
  const { text } = await server.call("search_context", { task: "wanted" });
  expect(text.match(/(?<=function )\w+/g).sort()).toEqual(["wanted_fresh", "wanted_new", "wanted_old"]);
  expect(text).toContain("Still indexing: this answer covers 1 of 3 files");
  expect(command.exitCode).toBeNull();
  lock.close();
  expect(await command.stdout.text()).toContain("wanted_new");
  expect((await server.call("search_context", { task: "wanted" })).text).not.toContain("Still indexing");
});
