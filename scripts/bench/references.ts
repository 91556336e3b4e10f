/**
 * find_references beside jedi and the TypeScript compiler, on 100 sampled symbols of each package.
 * Arguments narrow it to the packages of those names; `--verbose` lists each disagreement.
 */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Snapshot } from "../../src/index/snapshot";
import type { Site } from "../../src/semantics/site";
import { shortName } from "../../src/syntax/symbol";
import { prepareAssets } from "../assets/prepare";
import { withIndexedCopy } from "./support/indexed-copy";
import { BENCH_CACHE, fetchPackage, type Registry } from "./support/packages";
import { compilerReferences, jediReferences, type NamePlace, type Oracle } from "./support/true-references";

await prepareAssets();
const { findTargets } = await import("../../src/references/targets");
const { findUses } = await import("../../src/references/find-uses");
const { isDefinition } = await import("../../src/semantics/site");

const GOAL = 0.95;
const SAMPLE = 100;

const CORPORA: [Registry, name: string, version: string, folder: string, Oracle][] = [
  ["conda-forge", "flask", "3.1.3", "site-packages", jediReferences],
  ["conda-forge", "aiohttp", "3.13.5=pyhf64b827_0", "site-packages", jediReferences],
  ["conda-forge", "httpx", "0.28.1", "site-packages", jediReferences],
  ["npm", "rxjs", "7.8.1", "src", compilerReferences],
  ["npm", "zod", "4.3.6", "src/v4", compilerReferences],
  ["npm", "@trpc/server", "11.16.0", "src", compilerReferences],
];

const isVerbose = process.argv.includes("--verbose");
const wanted = process.argv.slice(2).filter((argument) => !argument.startsWith("--"));

/** The same symbols every time: those whose paths and names hash lowest. */
function sample(snapshot: Snapshot): Site[] {
  const sites = [...snapshot.files]
    .filter(([path]) => /\.(?:py|ts)$/.test(path))
    .flatMap(([path, text]) => snapshot.outline(text).map((symbol) => ({ path, symbol })))
    .filter(({ symbol }) => isDefinition(symbol) && /^(?!__|constructor$|default$)\w+$/.test(shortName(symbol)));
  const byHash = new Map(sites.map((site) => [Bun.hash.crc32(`${site.path}:${site.symbol.name}`), site]));
  return [...byHash]
    .sort(([a], [b]) => a - b)
    .slice(0, SAMPLE)
    .map(([, site]) => site);
}

/** The oracles are slow, so their answers are kept. */
function truth(root: string, sites: readonly Site[], oracle: Oracle): string[][] {
  const places = sites.map(({ path, symbol }): NamePlace => {
    const line = readFileSync(join(root, path), "utf8").split("\n")[symbol.line - 1] ?? "";
    return [path, symbol.line, line.search(new RegExp(`\\b${shortName(symbol)}\\b`))];
  });
  const file = join(BENCH_CACHE, "references", `${Bun.hash(JSON.stringify(places))}.json`);
  mkdirSync(join(BENCH_CACHE, "references"), { recursive: true });
  if (!existsSync(file)) writeFileSync(file, JSON.stringify(oracle(root, places)));
  return JSON.parse(readFileSync(file, "utf8"));
}

async function measure(snapshot: Snapshot, oracle: Oracle) {
  const sites = sample(snapshot);
  const expected = truth(snapshot.root, sites, oracle);
  const totals = { expected: 0, found: 0, right: 0, sure: 0, surelyRight: 0 };
  for (const [number, { path, symbol }] of sites.entries()) {
    const targets = findTargets(snapshot, `${path}:${symbol.name}`);
    const { uses } = await findUses(snapshot, targets.name, targets.sites);
    // To the oracles, the assignment that defines a member is also a use of it. booster lists it as the definition.
    const real = new Set(expected[number]).difference(
      new Set(targets.sites.map(({ path, symbol }) => `${path}:${symbol.line}`)),
    );
    const found = new Set(uses.map(({ path, line }) => `${path}:${line}`));
    const sure = new Set(uses.filter(({ isSure }) => isSure).map(({ path, line }) => `${path}:${line}`));
    totals.expected += real.size;
    totals.found += found.size;
    totals.right += found.intersection(real).size;
    totals.sure += sure.size;
    totals.surelyRight += sure.intersection(real).size;
    for (const [fault, places] of Object.entries({
      missed: real.difference(found),
      "wrongly sure": sure.difference(real),
    })) {
      if (isVerbose && places.size > 0) console.log(`${path}:${symbol.name} ${fault}: ${[...places].join(" ")}`);
    }
  }
  return totals;
}

const percent = (part: number, whole: number) => `${((100 * part) / whole).toFixed(1)}%`;
const figures: string[] = [];
for (const [registry, name, version, folder, oracle] of CORPORA) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const source = join(fetchPackage(registry, name, version), folder);
  const { expected, found, right, sure, surelyRight } = await withIndexedCopy(source, (snapshot) =>
    measure(snapshot, oracle),
  );
  figures.push(
    `${name} recall ${percent(right, expected)} of ${expected}, precision ${percent(right, found)} (${percent(surelyRight, sure)} of the ${sure} sure)`,
  );
  if (!(right / expected >= GOAL)) process.exitCode = 1;
}
console.log(`References (recall goal ${100 * GOAL}%): ${figures.join("; ")}`);
