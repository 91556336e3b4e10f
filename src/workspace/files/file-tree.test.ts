import { expect, test } from "bun:test";
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import * as fc from "fast-check";
import { fuzzing } from "../../../test/support/fuzz";
import { project } from "../../../test/support/project";
import { FileTree, listFiles } from "./file-tree";
import { Watcher } from "./watcher";

const FILES = [
  "a.py",
  "b c.js",
  "#x",
  "a/a.py",
  "a/b/a.py",
  "a/b/c.log",
  "b/a/b.js",
  "b/[x].js",
  "b/b/b/a",
  "c.log/a.py",
];
const PARTS = [
  "a",
  "b",
  "*",
  "**",
  "*.py",
  "*.log",
  "?",
  "?.js",
  "[ab]",
  "[!a]*",
  "[[:alpha:]].py",
  "b\\ c.js",
  "\\#x",
  "\\[x].js",
  "[a",
  "[[:print:]]",
  "[[:graph:]]*",
  "b[[:graph:]]c.js",
  "b[[:print:]]c.js",
  "[[:cntrl:][:punct:]]x",
  "[[:nothing:]]",
  "[b-a]",
  "[]a]",
  "[a-]",
  "***",
  "**.py",
  "A",
  "\\",
];

const rule = fc
  .tuple(
    fc.constantFrom("", "", "!", "#"),
    fc.constantFrom("", "", "/"),
    fc.array(fc.constantFrom(...PARTS), { minLength: 1, maxLength: 3 }),
    fc.constantFrom("", "", "/", " "),
  )
  .map(([sign, anchor, parts, end]) => sign + anchor + parts.join("/") + end);
const rules = fc.array(rule, { maxLength: 4 }).map((lines) => lines.join("\n"));

test("lists what git lists, whatever the rules", () => {
  const repo = project(Object.fromEntries(FILES.map((file) => [file, "x"])));
  repo.git("add", "a/b/c.log");
  fc.assert(
    fc.property(rules, rules, rules, fc.boolean(), (top, inner, exclude, ignoreCase) => {
      repo.git("config", "core.ignoreCase", String(ignoreCase));
      repo.write({ ".gitignore": top, "a/.gitignore": inner, ".git/info/exclude": exclude });
      const listed = repo.git("ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0").slice(0, -1);
      expect(listFiles(repo.root)).toEqual(listed.sort());
    }),
    fuzzing(150),
  );
});

test("a watched tree stays equal to a fresh one", async () => {
  const folder = fc.constantFrom("a", "b", "a/b", "b/a", "a/b/c");
  const step = fc.tuple(fc.constantFrom("make", "write", "remove", "move", "ignore"), folder, folder, fc.boolean());
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 25 }), async (steps) => {
      const repo = project({}, { git: false });
      const watcher = new Watcher(repo.root);
      const tree = Object.assign(new FileTree(repo.root), { observer: watcher });
      const actions = {
        make: (one) => mkdirSync(repo.path(one), { recursive: true }),
        write: (one, other) => writeFileSync(repo.path(`${one}/${other.length}.py`), one),
        remove: (one) => rmSync(repo.path(one), { recursive: true }),
        move: (one, other) => renameSync(repo.path(one), repo.path(other)),
        ignore: (one, other) => writeFileSync(repo.path(`${one}/../.gitignore`), other),
      };
      for (const [action, one, other, looks] of [...steps, ["make", "a", "a", true]]) {
        try {
          actions[action](one, other);
        } catch {
          // A step on a folder that is not there changes nothing.
        }
        if (!looks) continue;
        tree.scan(await watcher.drain());
        expect([...tree.files.keys()].sort()).toEqual(listFiles(repo.root));
      }
      watcher.close();
    }),
    fuzzing(60),
  );
});

test("a root inside a checkout obeys the rules above it, unless they ignore the root itself", () => {
  const repo = project({ ".gitignore": "*.log\nvendor/\n", "app/a.py": "", "app/a.log": "", "vendor/lib/b.py": "" });
  expect(listFiles(repo.path("app"))).toEqual(["a.py"]);
  expect(listFiles(repo.path("vendor/lib"))).toEqual(["b.py"]);
});

test("a `!` rule in .boosterignore takes back what git ignores, and git's other rules still hold there", () => {
  const files = ["clones/one/a.py", "clones/one/b.tmp", "clones/c.log", "out/kept.js", "out/api/d.ts", "out/e.js"];
  const repo = project({
    ...Object.fromEntries(files.map((file) => [file, ""])),
    ".gitignore": "/clones/\n/out/\n*.log\n.*ignore\n",
    ".boosterignore": "!/clones/\n!/out/api/\n",
    "clones/one/.gitignore": ".gitignore\n*.tmp\n",
  });
  repo.git("init", "clones/one");
  repo.git("add", "--force", "out/kept.js");
  expect(listFiles(repo.root)).toEqual(["clones/one/a.py", "out/api/d.ts", "out/kept.js"]);
});

test("a list of what to keep in .boosterignore does not take back every folder", () => {
  const repo = project({ ".gitignore": "env/\n", ".boosterignore": "*\n!*/\n!*.py\n", "a/a.py": "", "env/b.py": "" });
  expect(listFiles(repo.root)).toEqual(["a/a.py"]);
});
