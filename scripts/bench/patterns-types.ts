// Measures add-types: how many of the parameters that ESLint's JSDoc types get annotated, and whether tsc finds
// new errors in real TypeScript after each pattern.
// Usage: bun scripts/bench/patterns-types.ts
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "@babel/parser";
import { getBindingIdentifiers, isFunction, type Node, traverse } from "@babel/types";
import { PATTERN_NAMES } from "../../src/patterns/names";
import { fetchPackage } from "./support/packages";
import { rewriteAll, rewritten, scriptsIn } from "./support/rewriting";

const TYPESCRIPT_PACKAGES = [
  ["rxjs", "7.8.1"],
  ["redux", "5.0.1"],
  ["@trpc/server", "11.16.0"],
  ["zod", "4.3.6"],
] as const;
const GOAL = 0.9;
const TSC = join(import.meta.dir, "../../node_modules/.bin/tsc");

/** For each parameter with a `@param {type}` above its function, whether it has an annotation. It shares no code with the pattern. */
function documentedParameters(text: string): boolean[] {
  const found: boolean[] = [];
  const file = parse(text, { plugins: ["typescript"], sourceType: "unambiguous", allowReturnOutsideFunction: true });
  traverse(file, (node, ancestors) => {
    if (!isFunction(node)) return;
    const onItsLine = [node, ...ancestors.map((it) => it.node).reverse()].filter(
      (it) => it.loc?.start.line === node.loc?.start.line,
    );
    const doc = onItsLine.flatMap((it) => it.leadingComments?.at(-1) ?? [])[0]?.value ?? "";
    const typed = [...doc.matchAll(/@param\s+\{.*\}\s+\[?([\w$]+)(?![\w$.])/g)].map(([, name]) => name);
    for (const [index, parameter] of node.params.entries()) {
      const target: Node = parameter.type === "AssignmentPattern" ? parameter.left : parameter;
      const isNamed = target.type === "Identifier" || target.type === "RestElement";
      const isDocumented = isNamed
        ? Object.keys(getBindingIdentifiers(target)).some((it) => typed.includes(it))
        : index < typed.length;
      if (isDocumented) found.push("typeAnnotation" in target && !!target.typeAnnotation);
    }
  });
  return found;
}

/** Each error by its file and code. Lines and types in messages change with the text. */
function typeErrors(folder: string): string[] {
  const output = Bun.spawnSync([TSC, "--project", folder, "--pretty", "false"], { cwd: folder }).stdout.toString();
  return [...output.matchAll(/^(.*)\(\d+,\d+\): error (TS\d+)/gm)].map(([, file, code]) => `${file} ${code}`);
}

function checkPackage(name: string, version: string) {
  const folder = mkdtempSync(join(tmpdir(), "booster-types-"));
  cpSync(join(fetchPackage("npm", name, version), "src"), folder, { recursive: true });
  const compilerOptions = { strict: true, noEmit: true, target: "esnext", module: "preserve", types: [] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions, exclude: ["**/*.test.ts"] }));
  const files = scriptsIn(folder).filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts"));
  const before = typeErrors(folder);
  const sites = Object.fromEntries(PATTERN_NAMES.map((pattern) => [pattern, rewriteAll(pattern, files)]));
  const known = [...before];
  const added = typeErrors(folder).filter((error) => !known.includes(error) || !known.splice(known.indexOf(error), 1));
  rmSync(folder, { recursive: true });
  for (const error of added) console.log(`${name}: ${error}`);
  return { name, ...sites, errorsBefore: before.length, newErrors: added.length };
}

const eslint = scriptsIn(join(fetchPackage("npm", "eslint", "8.57.0"), "lib"));
const documented = eslint.flatMap((file) => documentedParameters(readFileSync(file, "utf8"))).length;
const annotated = eslint
  .flatMap((file) => documentedParameters(rewritten("add-types", file).text))
  .filter(Boolean).length;
const rows = TYPESCRIPT_PACKAGES.map(([name, version]) => checkPackage(name, version));
console.table(rows);

const newErrors = rows.reduce((sum, row) => sum + row.newErrors, 0);
console.log(
  `${((annotated / documented) * 100).toFixed(1)}% of ESLint's ${documented} documented parameters annotated ` +
    `(goal ${GOAL * 100}%), ${newErrors} new tsc errors in ${rows.length} packages (goal 0)`,
);
process.exit(annotated / documented >= GOAL && newErrors === 0 ? 0 : 1);
