import { expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { outline } from "./outline";
import { symbolLabel } from "./symbol";

const FIXTURES = join(import.meta.dir, "../../test/fixtures/languages");
const fixtures = readdirSync(FIXTURES).sort();
const read = (name) => readFileSync(join(FIXTURES, name), "utf8");

test.each(fixtures)("the outline of %s", async (name) => {
  const { symbols } = await outline(name, read(name));
  const indent = ({ parent }) => (parent === -1 ? "" : `  ${indent(symbols[parent])}`);
  const lines = symbols.map((s) => `${indent(s)}${symbolLabel(s)} (${s.startLine}-${s.endLine}): ${s.signature}`);
  expect(lines.join("\n")).toMatchSnapshot();
});

test.each(fixtures)("%s has the same outline with CRLF line ends", async (name) => {
  expect(await outline(name, read(name).replaceAll("\n", "\r\n"))).toEqual(await outline(name, read(name)));
});
