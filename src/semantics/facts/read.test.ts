import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { withSnapshot } from "../../../test/support/marked";
import { classify } from "../../languages/classify";
import { Catalog } from "../catalog";

const LANGUAGES = join(import.meta.dir, "../../languages");
const fixtures = [...new Bun.Glob("*/fixture.*").scanSync(LANGUAGES)]
  .map((name) => [name.replace("\\", "/"), readFileSync(join(LANGUAGES, name), "utf8")])
  .filter(([name, text]) => classify(name, text).code);

test.each(fixtures)("each use in %s stands where it is said to", async (name, text) => {
  const uses = await withSnapshot({ [name]: text }, async (snapshot) => {
    return (await Catalog.open(snapshot)).source(name).whole().uses;
  });
  expect(uses.length).toBeGreaterThan(0);
  expect(uses.filter(({ word, offsetUtf16 }) => !text.startsWith(word, offsetUtf16))).toEqual([]);
});
