import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import iconv from "iconv-lite";
import { block } from "./support/edits";
import { project } from "./support/project";

const STOCK = "/* 统计仓库里的库存数量 */\nint count(void) {\n  return 1;\n}\n";

test("a file in a legacy encoding is found by its words, and an edit keeps and names the encoding", () => {
  const repo = project({ "stock.c": iconv.encode(STOCK, "gbk") });
  expect(repo.run(["search", "库存数量"]).stdout).toContain("stock.c");
  const reply = repo.run(["apply", "stock.c", block("  return 1;", "  return 20; /* °C */"), "--json"]);
  expect(JSON.parse(reply.stdout)).toMatchObject({ success: true, encoding: "gb18030" });
  expect(readFileSync(repo.path("stock.c"))).toEqual(iconv.encode(STOCK.replace("1;", "20; /* °C */"), "gbk"));
  expect(repo.run(["apply", "stock.c", block("int count(void) {", "long count(void) {")]).stdout).toContain("gb18030");
});

test("an edit on standard input is refused when its own encoding is in doubt", () => {
  const repo = project({ "a.py": "A = 1\n" });
  const reply = repo.run(["apply", "a.py"], { stdin: iconv.encode(block("A = 1", 'A = "Дом"'), "cp1251") });
  expect(reply.stderr).toContain("Send it as UTF-8");
  expect(repo.read("a.py")).toBe("A = 1\n");
});

test("a new file is written as it declares", () => {
  const [repo, text] = [project(), '# coding: cp1251\nA = "Дом"\n'];
  expect(repo.run(["apply", "a.py", "--create"], { stdin: text }).stdout).toContain("Created a.py in cp1251.");
  expect(readFileSync(repo.path("a.py"))).toEqual(iconv.encode(text, "cp1251"));
});
