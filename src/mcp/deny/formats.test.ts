import { expect, test } from "bun:test";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import * as fc from "fast-check";
import { fuzzing } from "../../../test/support/fuzz";
import { ignoreFile, opencodePermission, permissionList, sandboxDeniers } from "./formats";

const project = join(homedir(), "shop");
const folders = { project, owner: project };
const denied = (deniers, paths) =>
  paths.filter((path) => deniers.some(({ denies }) => denies(resolve(project, path), false)));
const PATHS = ["a/x.py", "sub/a/x.py", "a/b/x.py", "top.txt", "sub/TOP.txt"];

// The results for the first eight are those of Claude Code 2.1.358's own Read.
test.each([
  [["Read(./a/**)"], ["a/x.py", "sub/a/x.py", "a/b/x.py"]],
  [["Read(a/)"], ["a/x.py", "sub/a/x.py", "a/b/x.py"]],
  [["Read(/a/**)"], ["a/x.py", "a/b/x.py"]],
  [["Read(a/b/**)"], ["a/b/x.py"]],
  [["Read(./top.txt)"], ["top.txt", "sub/TOP.txt"]],
  [["Read(*.py)", "Read(!x.py)"], []],
  [["Read(top.{txt,md})"], []],
  [[`Read(/${project}/sub/**)`], ["sub/a/x.py", "sub/TOP.txt"]],
  [[`Read(${project}/top.txt)`], ["top.txt"]],
  [["Read(~/shop/a/b)", "Read(~/.ssh/**)"], ["a/b/x.py"]],
  [["Read(./**)"], PATHS],
  [["Read", "Bash(cat a/*)", 7, null], []],
])("%j denies %j", (deny, expected) => {
  expect(denied(permissionList(JSON.stringify({ permissions: { deny } }), folders), PATHS)).toEqual(expected);
});

test("in opencode a star crosses folders, and the last match decides", () => {
  const text = JSON.stringify({
    permission: { edit: "ask", read: { "*": "allow", "a/*": "deny", "a/b/?.py": "allow" } },
  });
  expect(denied(opencodePermission(text, folders), PATHS)).toEqual(["a/x.py"]);
});

test("in Codex the longest path decides", () => {
  const entries = [
    { path: { path: join(project, "a") }, access: "deny" },
    { path: { path: join(project, "a/b") }, access: "read" },
    { path: { pattern: `${project}/*.txt` }, access: "deny" },
  ];
  expect(denied(sandboxDeniers(entries), PATHS)).toEqual(["a/x.py", "top.txt"]);
});

test("no pattern breaks a reader, or spoils the rule beside it", () => {
  const pattern = fc.string({ unit: fc.constantFrom(..."ab/*?[]()\\.~-^é😀 \n\0") });
  const property = fc.property(pattern, (odd) => {
    for (const deniers of [
      ignoreFile(`${odd}\ntop.txt`, folders),
      permissionList(JSON.stringify({ permissions: { deny: [`Read(${odd})`, "Read(top.txt)"] } }), folders),
      opencodePermission(JSON.stringify({ permission: { read: { [odd]: "deny", "top.txt": "deny" } } }), folders),
    ]) {
      expect(denied(deniers, PATHS)).toContain("top.txt");
    }
  });
  fc.assert(property, fuzzing(200));
});
