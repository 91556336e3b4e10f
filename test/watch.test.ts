import { expect, test } from "bun:test";
import { renameSync, rmSync } from "node:fs";
import { executable } from "./support/executable";
import { lineReader } from "./support/lines";
import { canMount } from "./support/namespace";
import { project } from "./support/project";
import { manyFiles } from "./support/shop";

const ONE = "def one(): pass\n";

test.each([[[]], [["--poll"]]])("watch %j prints a line a change", async (flags) => {
  const repo = project({ "a.py": ONE });
  await using watcher = repo.spawn(["watch", ...flags]);
  const nextLine = lineReader(watcher.stdout);
  const next = async () => (await nextLine()).replace(/^\d\d:\d\d:\d\d {2}/, "");
  expect(await next()).toBe("Watching 1 file, 1 symbol. Press Ctrl-C to stop.");

  repo.write({ "../a.py": `${ONE}def two(): pass\n` });
  renameSync(repo.path("../a.py"), repo.path("a.py"));
  expect(await next()).toBe("changed  a.py (2 symbols)");
  repo.write({ "new/deep/b.py": ONE });
  expect(await next()).toBe("added    new/deep/b.py (1 symbol)");
  repo.write({ ".gitignore": "new/\n.gitignore\n" });
  expect(await next()).toBe("removed  new/deep/b.py");
  renameSync(project(manyFiles(200, 1), { git: false }).root, repo.path("many"));
  expect(await next()).toBe("200 files: 200 added, 0 changed, 0 removed");

  watcher.kill("SIGINT");
  if (process.platform !== "win32") expect(await watcher.exited).toBe(0);
});

test("--json prints an object a line, also for a change that another process indexed first", async () => {
  const repo = project({ "a.py": ONE });
  await using watcher = repo.spawn(["watch", "--json", "--poll"]);
  const next = lineReader(watcher.stdout);
  expect(JSON.parse(await next())).toEqual({ event: "ready", files: 1, symbols: 1 });
  rmSync(repo.path("a.py"));
  repo.run(["index"]);
  expect(JSON.parse(await next())).toEqual({ event: "change", path: "a.py", change: "removed", symbols: 0 });
});

test.if(canMount)("it polls when the system runs out of watches", async () => {
  const repo = project(manyFiles(7, 1));
  const script = 'echo 3 >/proc/sys/user/max_inotify_watches; exec "$0" watch';
  await using watcher = Bun.spawn(["unshare", "--map-root-user", "sh", "-ec", script, executable()], {
    cwd: repo.root,
    env: repo.env,
    stderr: "pipe",
  });
  const next = lineReader(watcher.stdout);
  expect(await next()).toStartWith("Watching 7 files");
  expect(await lineReader(watcher.stderr)()).toContain("polled");
  repo.write({ "pkg6/m6.py": ONE });
  expect(await next()).toEndWith("changed  pkg6/m6.py (1 symbol)");
});
