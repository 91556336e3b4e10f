import { expect, test } from "bun:test";
import { project } from "./support/project";

const grep = (repo, ...args) => {
  const { stdout, stderr } = repo.run(["grep", ...args]);
  return (stdout + stderr).trimEnd();
};
const totals = (repo, ...args) => JSON.parse(repo.run(["grep", "--json", ...args]).stdout).grep[0];
const longBody = "        step()\n".repeat(400);

test("each match stands under its symbol, source before tests, and a definition comes with its body", () => {
  const repo = project({
    "a_test.py": "emit(0)\n",
    "bus.py": `import emitter\n\n\ndef emit(event):\n    queue.append(event)\n`,
  });
  expect(grep(repo, "emit")).toBe(`==> bus.py <==
1:import emitter
[lines 4-5: emit]
def emit(event):
    queue.append(event)

==> a_test.py <==
1:emit(0)

[grep emit: 3 lines in 2 files, all shown.]`);
});

test("of a long symbol, the lines around the match are shown", () => {
  const repo = project({ "job.py": `class Job:\n    def run(self):\n${longBody}        emit(1)\n${longBody}` });
  expect(grep(repo, "emit")).toContain("[lines 399-407 of Job.run, 2-803]");
});

test("when the matches do not fit, the reply gives the total and the counts by file", () => {
  const files = Array.from({ length: 60 }, (_, n) => [
    `lib/m${n}.js`,
    `function f${n}() {\n${"  emit('paid');\n".repeat(n + 1)}}\n`,
  ]);
  const reply = grep(project(Object.fromEntries(files)), "paid", "--budget", "600");
  expect(reply).toMatch(/\[grep paid: 1830 lines in 60 files, \d+ shown\..* lib\/m10.js 11, .* \d+ more files\]/);
  expect(reply.length).toBeLessThan(2400);
});

test("a common pattern does not crowd out a rare one", async () => {
  await using server = await project({ "a.txt": "common\n".repeat(5000), "z.txt": "rare\n" }).serve();
  const { text } = await server.call("get_context", { grep: ["common", "rare"] });
  expect(text).toContain("1:rare");
  expect(text).toContain("5000 lines in 1 file");
});

test("a pattern that does not compile is taken literally, and says why", () => {
  const reply = grep(project({ "a.js": "run(1);\n" }), "run(");
  expect(reply).toContain("1:run(1);");
  expect(reply).toContain("taken literally (unclosed group)");
});

test("a pattern on which backtracking never ends gets its answer", () => {
  const repo = project({ "a.txt": `${"a".repeat(100_000)}!\n${"a".repeat(50)}\n` });
  expect(totals(repo, "^(a+)+$").total_lines).toBe(1);
});

test("a long line is cut to the part around its match", () => {
  const reply = grep(project({ "a.min.js": `${"x=1;".repeat(5000)}needle();${"y=2;".repeat(5000)}` }), "need\\w+");
  expect(reply).toMatch(/^1:…[x=1;]{80}needle\(\);[y=2;]+…$/m);
});

test("files too large to index are searched, ignored ones only by name, and secrets never", () => {
  const repo = project({
    "dump.sql": `${"-- filler\n".repeat(250_000)}needle\n`,
    ".gitignore": "out/\n",
    "out/log.txt": "needle\n",
    ".env": "needle\n",
  });
  expect(grep(repo, "needle").match(/^==> .*/gm)).toEqual(["==> dump.sql <=="]);
  expect(grep(repo, "needle", "out/log.txt")).toContain("1:needle");
  expect(grep(repo, "needle", ".env")).toContain("secrets");
});

test("CRLF, a byte order mark, UTF-16 and a legacy encoding give the same matches", () => {
  const text = "größe = 1\nweight = größe\n";
  const repo = project({
    "crlf.txt": text.replaceAll("\n", "\r\n"),
    "bom.txt": `\ufeff${text}`,
    "wide.txt": Buffer.from(`\ufeff${text}`, "utf16le"),
    "latin.txt": Buffer.from(text, "latin1"),
  });
  expect(totals(repo, "^größe|größe$")).toMatchObject({ total_lines: 8, total_files: 4 });
  expect(totals(repo, "-i", "GRÖ")).toMatchObject({ total_lines: 8 });
});

test("a server greps the files as they are now", async () => {
  const repo = project({ "a.txt": "old\n" });
  await using server = await repo.serve();
  expect((await server.call("get_context", { grep: ["fresh"] })).text).toBe("[grep fresh: no match.]");
  repo.write({ "a.txt": "fresh\n", "b/c.txt": "refreshed\n" });
  expect((await server.call("get_context", { grep: ["fresh"] })).text).toContain("2 lines in 2 files");
});
