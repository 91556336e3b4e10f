// Compares the patterns' scopes with Babel's, by right answers and by time: bun scripts/bench/libraries/scopes.ts
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "@babel/parser";
import type { Identifier } from "@babel/types";
import { parseScript } from "../../../src/patterns/analysis/script";
import { BENCH_CACHE, fetchPackage, run } from "../support/packages";
import { scriptsIn } from "../support/rewriting";
import { processorMs } from "./processor-time";

const folder = join(BENCH_CACHE, "scopes");
mkdirSync(folder, { recursive: true });
run(folder, ["npm", "install", "--silent", "--ignore-scripts", "--prefix", ".", "@babel/traverse@8.1.8"]);
const { default: traverse } = await import(Bun.resolveSync("@babel/traverse", folder));

/** The corners that decide whether a rewrite is safe. Running each shows whether its last `x` is the one set to 1. */
const PROGRAMS = [
  "var x = 1; { let x; } return x",
  "var x = 1; return (function () { { function x() {} } return x })()",
  "var x = 1; return (function () { 'use strict'; { function x() {} } return x })()",
  "var x = 1; return (function () { if (0) function x() {} return x })()",
  "var x = 1; return (function () { switch (0) { case 0: function x() {} } return x })()",
  "var x = 1; return (function () { try { throw 0 } catch (x) { var x } return x })()",
  "var x = 1; return (function () { for (var x of []); return x })()",
  "var x = 1; return (function x() { return x })()",
];

interface BabelPath {
  node: Identifier;
  scope: { getBinding(name: string): { identifier: Identifier } | undefined };
}

/** Each gives, for every use of a variable, where that was first declared. */
const RESOLVERS = {
  ours(text: string) {
    const parsed = parseScript("a.cjs", text);
    if (!parsed.ok) throw new Error(parsed.reason);
    return parsed.script.all("Identifier").map((it) => parsed.script.scopes.bindingOf(it)?.declarations[0]?.name.start);
  },
  babel(text: string) {
    const starts: unknown[] = [];
    traverse(parse(text, { sourceType: "script", allowReturnOutsideFunction: true, attachComment: false }), {
      Identifier: ({ node, scope }: BabelPath) => void starts.push(scope.getBinding(node.name)?.identifier.start),
    });
    return starts;
  },
};

const texts = scriptsIn(join(fetchPackage("npm", "eslint", "8.57.0"), "lib")).map((file) => readFileSync(file, "utf8"));
for (const [name, resolve] of Object.entries(RESOLVERS)) {
  const isRight = (text: string) => (resolve(text).at(-1) === text.indexOf("x")) === (new Function(text)() === 1);
  const ms = processorMs(() => texts.map(resolve));
  console.log(`${name}: ${PROGRAMS.filter(isRight).length} of ${PROGRAMS.length} right, ${ms} ms for ESLint's lib`);
}
