/** How many of the definitions that Python's and TypeScript's own parsers see are in booster's outlines. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { prepareAssets } from "../assets/prepare";
import { fetchPackage, type Registry } from "./support/packages";
import { type CompilerNode, isKind, parseWithCompiler } from "./support/typescript";

await prepareAssets();
const { outline } = await import("../../src/syntax/outline");

type Definition = [path: string, line: number, name: string];

const GOAL = 0.995;
const SHOWN_MISSES = 10;

const CORPORA: [Registry, string, string, string, (paths: string[]) => Definition[]][] = [
  ["conda-forge", "django", "5.2", "site-packages/django/**/*.py", pythonDefinitions],
  ["conda-forge", "pydantic", "2.12.5", "site-packages/pydantic/**/*.py", pythonDefinitions],
  ["npm", "zod", "4.3.6", "src/**/*.ts", typescriptDefinitions],
  ["npm", "rxjs", "7.8.1", "src/**/*.ts", typescriptDefinitions],
  ["npm", "@trpc/server", "11.16.0", "src/**/*.ts", typescriptDefinitions],
];

function pythonDefinitions(paths: string[]): Definition[] {
  const script = join(import.meta.dir, "support/python-definitions.py");
  const done = Bun.spawnSync(["python3", script], { stdin: Buffer.from(JSON.stringify(paths)) });
  if (!done.success) throw new Error(`${script} failed:\n${done.stderr}`);
  return JSON.parse(done.stdout.toString());
}

function typescriptDefinitions(paths: string[]): Definition[] {
  const found: Definition[] = [];
  for (const path of paths) {
    const file = parseWithCompiler(path, readFileSync(path, "utf8"));
    const visit = (node: CompilerNode) => {
      if (node.name?.text && isDefinition(node)) {
        found.push([path, file.getLineAndCharacterOfPosition(node.name.getStart()).line + 1, node.name.text]);
      }
      node.forEachChild(visit);
    };
    visit(file);
  }
  return found;
}

/** Functions, methods and types at any depth, whatever is given a function as its value, and top-level variables. */
function isDefinition(node: CompilerNode): boolean {
  const declarations = ["Function", "Class", "Interface", "TypeAlias", "Enum", "Module", "Method"];
  if (isKind(node, ...declarations.map((kind) => `${kind}Declaration`), "GetAccessor", "SetAccessor")) return true;
  if (isKind(node, "MethodSignature")) return isKind(node.parent, "InterfaceDeclaration");
  if (!isKind(node, "VariableDeclaration", "PropertyDeclaration", "PropertyAssignment")) return false;
  if (isKind(node.initializer, "ArrowFunction", "FunctionExpression", "ClassExpression")) return true;
  return isKind(node, "VariableDeclaration") && isKind(node.parent.parent.parent, "SourceFile", "ModuleBlock");
}

async function missing(definitions: Definition[]): Promise<Definition[]> {
  const missed: Definition[] = [];
  for (const [path, expected] of Map.groupBy(definitions, ([path]) => path)) {
    const byLine = Map.groupBy((await outline(path, readFileSync(path, "utf8"))).symbols, ({ line }) => line);
    const isFound = ([, line, name]: Definition) => byLine.get(line)?.some((s) => `.${s.name}`.endsWith(`.${name}`));
    missed.push(...expected.filter((definition) => !isFound(definition)));
  }
  return missed;
}

const figures: string[] = [];
for (const [registry, name, version, pattern, definitionsIn] of CORPORA) {
  const cwd = fetchPackage(registry, name, version);
  const definitions = definitionsIn([...new Bun.Glob(pattern).scanSync({ cwd, absolute: true })].sort());
  const missed = await missing(definitions);
  for (const [path, line, name] of missed.slice(0, SHOWN_MISSES)) console.log(`missed ${path}:${line} ${name}`);
  const recall = 1 - missed.length / definitions.length;
  figures.push(`${name} ${(100 * recall).toFixed(2)}% of ${definitions.length}`);
  if (!(recall >= GOAL)) process.exitCode = 1;
}
console.log(`Recall of definitions (goal ${100 * GOAL}%): ${figures.join(", ")}`);
