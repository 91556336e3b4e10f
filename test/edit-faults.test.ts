import { describe, expect, test } from "bun:test";
import { chmodSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { block, envelope, filesIn, report, swap } from "./support/edits";
import { executable } from "./support/executable";
import { fuzzing } from "./support/fuzz";
import { canMount, inNamespace } from "./support/namespace";
import { project } from "./support/project";

const numbers = (length) => Array.from({ length }, (_, n) => n);
const filesAt = (length, version) =>
  Object.fromEntries(numbers(length).map((n) => [`f${n}.txt`, `version ${version}\n${"filler\n".repeat(1500)}`]));
const patchFor = (length) =>
  envelope(...numbers(length).flatMap((n) => [`*** Update File: f${n}.txt`, "@@", "-version 1", "+version 2"]));

test("parallel servers, and parallel calls to each, lose no edit", async () => {
  const text = (value) => numbers(48).map((n) => `V${n}_ = ${value}\n`);
  const repo = project({ "a.py": text(0).join("") });
  const agents = numbers(4).map(async (agent) => {
    await using server = await repo.serve();
    const own = numbers(12).map((n) => agent * 12 + n);
    return await Promise.all(own.map((n) => report(server, "edit_file", swap("a.py", `V${n}_ = 0`, `V${n}_ = 1`))));
  });
  expect((await Promise.all(agents)).flat().filter(({ changed }) => !changed)).toEqual([]);
  expect(filesIn(repo.root)).toEqual({ "a.py": text(1).join("") });
});

describe("kill -9", () => {
  const RECOVERIES = {
    "the next edit": (repo) => repo.run(["apply", "f0.txt", block("no such line", "x")]),
    "a server's start": async (repo) => (await repo.serve()).client.close(),
    index: (repo) => repo.run(["index"]),
  };

  /** Kills the edit a moment after it has begun to stage its files, or to put them in place. */
  async function killed(length, phase, delayMs) {
    const repo = project(filesAt(length, 1));
    const child = repo.spawn(["apply", "f0.txt", patchFor(length)]);
    const installing = () => readFileSync(repo.path("f0.txt"), "utf8").startsWith("version 2");
    const reached = () => installing() || (phase === "staging" && existsSync(repo.path(".booster/edits/journal")));
    for (const deadlineMs = performance.now() + 60_000; !reached(); ) {
      if (performance.now() > deadlineMs) throw new Error("the edit never began to write");
    }
    for (const endMs = performance.now() + delayMs; performance.now() < endMs; );
    child.kill("SIGKILL");
    await child.exited;
    return repo;
  }

  test.each(Object.keys(RECOVERIES))("of an edit or a batch is made good by %s", async (recovery) => {
    const delaysMs = await fc.sample(fc.nat(30), fuzzing(3));
    for (const [run, tenthsMs] of delaysMs.entries()) {
      const length = run % 3 === 0 ? 1 : 30;
      const repo = await killed(length, run % 3 === 2 ? "installing" : "staging", tenthsMs / 10);
      await RECOVERIES[recovery](repo);
      expect([filesAt(length, 1), filesAt(length, 2)]).toContainEqual(filesIn(repo.root));
      expect(repo.run(["apply", "new.txt", "x", "--create"]).code).toBe(0);
    }
  });
});

describe.if(canMount)("on a file system that is", () => {
  function applyAfter(repo, setUp, length) {
    const [disk, copy] = ["disk", "copy"].map((name) => join(repo.outside, name));
    mkdirSync(disk);
    const script = `mount -t tmpfs -o size=512k none "$1"; cp f*.txt "$1"; cd "$1"; ${setUp}
      status=0; "$3" apply f0.txt "$4" || status=$?; cp -R . "$2"; exit $status`;
    const done = inNamespace(script, [disk, copy, executable(), patchFor(length)], { cwd: repo.root, env: repo.env });
    const { ballast: _, ...files } = filesIn(copy);
    return { code: done.exitCode, stderr: String(done.stderr), files };
  }

  test.each([0, 8, 40, 84, 100])("full but for %d KB, a batch changes nothing", (freeKb) => {
    const fill = `cat /dev/zero >ballast 2>/dev/null || truncate -s -${freeKb}K ballast`;
    const done = applyAfter(project(filesAt(3, 1)), fill, 3);
    expect(done).toEqual({ code: 2, stderr: expect.stringContaining("no room on the disk"), files: filesAt(3, 1) });
  });

  test("read-only, an edit says so", () => {
    const done = applyAfter(project(filesAt(1, 1)), "mount -o remount,bind,ro .", 1);
    expect(done).toEqual({ code: 2, stderr: expect.stringContaining("read-only file system"), files: filesAt(1, 1) });
  });

  test("mounted on the file itself, an edit succeeds", () => {
    const done = applyAfter(project(filesAt(1, 1)), "mount --bind f0.txt f0.txt", 1);
    expect(done).toEqual({ code: 0, stderr: "", files: filesAt(1, 2) });
  });
});

describe.if(process.platform !== "win32" && process.getuid() !== 0)("with no right to write in", () => {
  function whileLocked(repo, folder, args) {
    chmodSync(repo.path(folder), 0o555);
    const done = repo.run(["apply", "sub/a.py", block("A = 1", "A = 2"), ...args]);
    chmodSync(repo.path(folder), 0o755);
    return done;
  }

  test("the project, an edit is refused and a dry run works", () => {
    const repo = project({ "sub/a.py": "A = 1\n" });
    expect(whileLocked(repo, ".", [])).toMatchObject({ code: 2, stderr: expect.stringContaining("denied") });
    expect(whileLocked(repo, ".", ["--dry-run"]).stdout).toContain("+A = 2");
    expect(filesIn(repo.root)).toEqual({ "sub/a.py": "A = 1\n" });
  });

  test("the file's folder, the file is still edited", () => {
    const repo = project({ "sub/a.py": "A = 1\n" });
    expect(whileLocked(repo, "sub", []).code).toBe(0);
    expect(filesIn(repo.root)).toEqual({ "sub/a.py": "A = 2\n" });
  });
});
