import { describe, expect, test } from "bun:test";
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import * as fc from "fast-check";
import { executable } from "./support/executable";
import { fuzzing } from "./support/fuzz";
import { canMount, inNamespace } from "./support/namespace";
import { project } from "./support/project";
import { manyFiles, SHOP } from "./support/shop";

const DATABASE = ".booster/symbols.db";
const answer = (repo) => repo.run(["search", "check a session token"]);
const RIGHT = answer(project(SHOP));

test("damage anywhere in the index changes no answer", () => {
  const repo = project(SHOP);
  fc.assert(
    fc.property(fc.double({ min: 0, max: 1, noNaN: true }), fc.constantFrom("zeros", "noise", "cut"), (share, kind) => {
      repo.run(["index"]);
      const bytes = readFileSync(repo.path(DATABASE));
      const at = Math.floor(share * (bytes.length - 1));
      const damaged =
        kind === "cut"
          ? bytes.subarray(0, at)
          : bytes.fill(kind === "zeros" ? 0 : "no!se", at, Math.min(bytes.length, at + 6000));
      writeFileSync(repo.path(DATABASE), damaged);
      expect(answer(repo)).toEqual(RIGHT);
    }),
    fuzzing(12),
  );
});

test("a running server outlives damage to its index", async () => {
  const repo = project(SHOP);
  await using server = await repo.serve();
  const before = await server.call("search_context", { task: "token" });
  writeFileSync(repo.path(DATABASE), "not a database".repeat(9000));
  repo.write({ "new.py": "def arrival(): pass\n" });
  expect((await server.call("search_context", { task: "arrival" })).text).toStartWith("new.py:1");
  expect(await server.call("search_context", { task: "token" })).toEqual(before);
});

test("an index that came with a copy is not believed", () => {
  const [original, copy] = [project(SHOP), project(SHOP)];
  original.run(["index"]);
  cpSync(original.path(".booster"), copy.path(".booster"), { recursive: true });
  expect(JSON.parse(copy.run(["index", "--json"]).stdout).parsed).toBe(Object.keys(SHOP).length);
});

describe.if(process.platform !== "win32")("nothing is written through a link at", () => {
  test.each([".booster", DATABASE, `${DATABASE}-wal`, ".booster/index.lock"])("%s", (path) => {
    const repo = project({ ...SHOP, "../target/file": "mine" });
    if (path !== ".booster") repo.run(["index"]);
    rmSync(repo.path(path), { force: true });
    symlinkSync(`${repo.outside}/target${path === ".booster" ? "" : "/file"}`, repo.path(path));
    expect(answer(repo)).toEqual(RIGHT);
    expect([readdirSync(`${repo.outside}/target`), repo.read("../target/file")]).toEqual([["file"], "mine"]);
  });
});

test("after a kill at any moment of indexing, the next command is right", async () => {
  const repo = project(manyFiles(150));
  const startMs = performance.now();
  const right = repo.run(["search", "step_77_3"]);
  const wholeMs = performance.now() - startMs;
  for (const share of [0.05, 0.1, 0.2, 0.4, 0.6, 0.8, 0.9, 0.95]) {
    rmSync(repo.path(".booster"), { recursive: true });
    const indexer = repo.spawn(["index"]);
    await Bun.sleep(share * wholeMs);
    indexer.kill("SIGKILL");
    await indexer.exited;
    expect(repo.run(["search", "step_77_3"])).toEqual(right);
  }
});

test("eight servers and an indexer share one project", async () => {
  const repo = project(manyFiles(100));
  const indexer = repo.spawn(["index"]);
  const agents = Array.from({ length: 8 }, async (_, agent) => {
    await using server = await repo.serve();
    for (let round = 0; round < 8; round++) {
      repo.write({ [`agent${agent}.py`]: `def work_${agent}_${round}(): pass\n` });
      let reply = { text: "Still indexing" };
      while (reply.text.includes("Still indexing"))
        reply = await server.call("search_context", { task: `work_${agent}_${round}` });
      expect(reply.text).toStartWith(`agent${agent}.py:1 function work_${agent}_${round} `);
    }
  });
  await Promise.all(agents);
  expect(await indexer.exited).toBe(0);
  expect(readdirSync(repo.path(".booster")).filter((name) => name.startsWith("cookie"))).toEqual([]);
});

describe.if(canMount)("a search works, and `index` says why it cannot, on a disk that is", () => {
  const fill = "cat /dev/zero >.git/ballast 2>/dev/null || true";
  test.each([
    ["read-only", "mount -o remount,bind,ro ."],
    ["read-only, with an old index", '"$2" index >/dev/null; echo >>README.md; mount -o remount,bind,ro .'],
    ["full", fill],
    ["nearly full", `${fill}; truncate -s -60K .git/ballast`],
    ["full, with an old index", `"$2" index >/dev/null; echo >>README.md; ${fill}`],
  ])("%s", (_, setUp) => {
    const repo = project(SHOP);
    mkdirSync(`${repo.outside}/disk`);
    const script = `mount -t tmpfs -o size=1m none "$1"; cp -R . "$1"; cd "$1"; ${setUp}; "$2" search "check a session token"; "$2" index`;
    const done = inNamespace(script, [`${repo.outside}/disk`, executable()], { cwd: repo.root, env: repo.env });
    expect([done.exitCode, String(done.stdout)]).toEqual([2, RIGHT.stdout]);
    expect(String(done.stderr)).toMatch(/^booster: .*\.booster/);
  });
});

test.if(process.platform !== "win32" && process.getuid() !== 0)(
  "unreadable files and folders are reported, and taken in once readable",
  () => {
    const repo = project(SHOP);
    const skipped = () => JSON.parse(repo.run(["index", "--json"]).stdout).skipped;
    for (const path of ["README.md", "tests"]) chmodSync(repo.path(path), 0);
    const whileLocked = skipped();
    for (const path of ["README.md", "tests"]) chmodSync(repo.path(path), 0o755);
    expect(whileLocked).toEqual(["README.md", "tests/"].map((path) => ({ path, reason: "unreadable" })));
    expect(skipped()).toEqual([]);
  },
);
