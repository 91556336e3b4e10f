/**
 * Compares outlines with the lists of definitions that other tools make of real projects.
 * Usage: recall.ts [LANGUAGE...] [--repositories FOLDER] [--show COUNT]
 */
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import type { CodeSymbol } from "../../src/syntax/symbol";
import { prepareAssets } from "../assets/prepare";
import { CHECKS, type Check } from "./recall/checks";
import type { Listed } from "./recall/listers";
import { fetchPackage } from "./support/packages";

await prepareAssets();
const { outline } = await import("../../src/syntax/outline");

const GOAL = 0.97;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { repositories: { type: "string" }, show: { type: "string", default: "0" } },
});

/** The names agree, whatever qualifies them, and the listed line lies in the symbol. */
function agree({ line, name }: Listed, symbol: CodeSymbol): boolean {
  if (name === "") return symbol.startLine <= line && line <= symbol.line;
  const plain = (written: string) =>
    `.${written
      .replace(/::|\.?:(?=\w+$|\W+$)/g, ".")
      .replace(/[\s`()]|\{.*/g, "")
      .replace(/(?<=\w)=$/, "")}`.toLowerCase();
  const [ours, theirs] = [plain(symbol.name), plain(symbol.signature.match(/^[-+]/) ? name.replace(/:.*/, "") : name)];
  return symbol.startLine <= line && line <= symbol.endLine && (ours.endsWith(theirs) || theirs.endsWith(ours));
}

async function compare({ files, lister, kinds }: Check, cwd: string) {
  const paths = [...new Bun.Glob(files).scanSync({ cwd, absolute: true })].sort();
  const byPath = Map.groupBy(lister(paths), ({ path }) => path);
  const result = { total: 0, unparsed: 0, missed: [] as Listed[], unconfirmed: [] as Listed[] };
  for (const path of paths) {
    const listed = byPath.get(path) ?? [];
    if (listed.some(({ line }) => line === 0)) {
      result.unparsed++;
      continue;
    }
    const found = await outline(path.replace(/\.rst\.txt$/, ".rst"), readFileSync(path, "utf8").replace(/^\uFEFF/, ""));
    const symbols = [...found.symbols, ...(found.unlisted?.() ?? [])].filter(({ kind }) => kind !== "block");
    const comparable = symbols.filter(({ kind, name }) => (kinds?.includes(kind) ?? true) && !/\[\d+\]$/.test(name));
    result.total += listed.length;
    result.missed.push(...listed.filter((it) => !symbols.some((symbol) => agree(it, symbol))));
    for (const symbol of comparable) {
      if (!listed.some((it) => agree(it, symbol))) result.unconfirmed.push({ path, ...symbol });
    }
  }
  return result;
}

/** Some cases from all over the list, each with its line. */
function show(label: string, cases: readonly Listed[]): void {
  const step = Math.ceil(cases.length / Number(values.show));
  for (const { path, line, name } of cases.filter((_, index) => Number.isFinite(step) && index % step === 0)) {
    const text = readFileSync(path, "utf8").split("\n")[line - 1]?.trim().slice(0, 90);
    console.log(`  ${label} ${path.split("/").slice(-2).join("/")}:${line} ${name}: ${text}`);
  }
}

const below: string[] = [];
for (const language of positionals.length > 0 ? positionals : Object.keys(CHECKS)) {
  const check = CHECKS[language];
  if (!check) throw new Error(`No check is named ${language}. There are: ${Object.keys(CHECKS).join(", ")}`);
  const { project } = check;
  if (typeof project === "string" && values.repositories === undefined) {
    console.log(`${language}: not run, since it needs a clone of ${project} in --repositories`);
    continue;
  }
  const folder = typeof project === "string" ? resolve(values.repositories ?? "", project) : fetchPackage(...project);
  const { total, unparsed, missed, unconfirmed } = await compare(check, folder);
  const share = 1 - missed.length / total;
  const leftOut = unparsed > 0 ? `, ${unparsed} files left out` : "";
  console.log(`${language}: ${(100 * share).toFixed(1)}% of ${total}, ${unconfirmed.length} not on the list${leftOut}`);
  show("missed", missed);
  show("not on the list", unconfirmed);
  if (!(share >= GOAL)) below.push(language);
}
console.log(`Below ${100 * GOAL}% found: ${below.join(", ") || "none"}`);
if (below.length > 0) process.exitCode = 1;
