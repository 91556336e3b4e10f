import { expect, test } from "bun:test";
import { COMMANDS } from "../src/cli/catalog";
import { printable } from "../src/cli/output";
import { executable } from "./support/executable";
import { project } from "./support/project";
import { manyFiles, SHOP } from "./support/shop";

const shop = project(SHOP);

test.each(Object.keys(COMMANDS))("%s has help with an example, and no colour in a pipe", (name) => {
  const { code, stdout } = shop.run([name, "--help"]);
  expect(code).toBe(0);
  expect(stdout).toMatch(new RegExp(`EXAMPLES\\n\\n[^]*booster ${name}`));
  expect(stdout).not.toContain("\u001b");
});

test.each([
  [["serch", "x"], 'did you mean "search"'],
  [["search", "x", "--limt", "3"], "did you mean --limit"],
  [["search"], "TASK is missing"],
  [["search", "two", "words"], "Quote text that has spaces"],
  [["search", "x", "--limit"], "--limit needs a value"],
  [["search", "x", "--limit", "--json"], "--limit needs a value"],
  [["search", "x", "--limit", "1", "--limit", "2"], "given twice"],
  [["search", "x", "--limit", "0"], "minimum of 1"],
  [["search", "x", "--json=false"], "takes no value"],
  [["index", "--root", "nowhere"], "not a folder"],
])("%j is a wrong call", (args, cause) => {
  expect(shop.run(args)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

test("text after -- is never a flag", () => {
  expect(shop.run(["search", "--", "--verify-token"]).stdout).toStartWith("shop/auth.py:6");
});

test("with --root, a relative path is the project's before it is the current folder's", () => {
  const elsewhere = project({ "README.md": "# Other\n" });
  expect(elsewhere.run(["symbols", "README.md", "--root", shop.root]).stdout).toContain("Deploying");
});

test.if(process.platform !== "win32")("a closed pipe is no error", () => {
  const repo = project(manyFiles(1, 3000));
  const script = '{ "$0" symbols pkg0/m0.py --json; echo "exit $?" >&2; } | true';
  expect(String(Bun.spawnSync(["sh", "-c", script, executable()], { cwd: repo.root, env: repo.env }).stderr)).toBe(
    "exit 0\n",
  );
});

test("control characters from files are shown to a terminal, not sent to it", () => {
  expect(printable("a\u001b[2J\tb\r\n\rc\u009b")).toBe("a␛[2J\tb\r\n␍c\ufffd");
});
