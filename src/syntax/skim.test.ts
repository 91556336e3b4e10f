import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { classify } from "../languages/classify";
import { Page } from "../text/page";
import { outlineCode } from "./outline";
import { startRuntime } from "./parser";

const PROJECT = join(import.meta.dir, "../..");

test.each([
  "src/languages/*/fixture.*",
  "node_modules/zod/src/v4/{core,classic}/*.ts",
  "node_modules/diff/libesm/**/*.js",
  "node_modules/tree-sitter-*/src/scanner.c",
  "node_modules/tree-sitter-*/bindings/node/binding.cc",
  "scripts/**/*.py",
])("skimming loses and invents no symbol in %s", async (pattern) => {
  await startRuntime();
  let compared = 0;
  for (const path of [...new Bun.Glob(pattern).scanSync(PROJECT)].sort()) {
    const text = readFileSync(join(PROJECT, path), "utf8");
    const code = classify(path, text).code;
    if (!code?.language.skimming) continue;
    // Rewrites mend what a grammar would misread, so both sides keep them, and only the emptying of bodies differs.
    const { skimming } = code.language;
    const unskimmed = skimming.layout === "braced" ? { ...skimming, mayDefine: /(?:)/ } : undefined;
    const whole = outlineCode(new Page(text), { ...code, language: { ...code.language, skimming: unskimmed } });
    expect({ path, ...outlineCode(new Page(text), code) }).toEqual({ path, ...whole });
    compared++;
  }
  expect(compared).toBeGreaterThan(0);
});
