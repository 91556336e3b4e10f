/**
 * How many of the names that a newcomer should know stand in each package's default map. The names are model-labelled.
 * An argument narrows it to the set or the package of that name.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { splitLines } from "../../src/text/lines";
import { prepareAssets } from "../assets/prepare";
import { withIndexedCopy } from "./support/indexed-copy";
import { fetchPackage, type Registry } from "./support/packages";

await prepareAssets();
const { buildMap } = await import("../../src/map/repo-map");

const BUDGET_TOKENS = 1_500;
const [wanted] = process.argv.slice(2);
const totals = new Map<string, { shown: number; all: number }>();

for (const row of splitLines(readFileSync(join(import.meta.dir, "data/map.tsv"), "utf8"))) {
  const [set = "", registry, name = "", version = "", folder = "", labels = ""] = row.split("\t");
  if (wanted !== undefined && wanted !== set && wanted !== name) continue;
  const source = join(fetchPackage(registry as Registry, name, version), folder);
  const result = await withIndexedCopy(source, (snapshot) =>
    buildMap(snapshot, { task: undefined, since: undefined, budgetTokens: BUDGET_TOKENS }),
  );
  if (!result.ok) throw new Error(`${name} has no map`);
  const mapped = new Set(result.map.files.flatMap(({ symbols }) => symbols.map((symbol) => symbol.name)));
  const names = labels.split(" ");
  const missing = names.filter((label) => !mapped.has(label));
  console.log(`${name}: ${names.length - missing.length} of ${names.length}, less ${missing.join(" ") || "none"}`);
  const { shown, all } = totals.get(set) ?? { shown: 0, all: 0 };
  totals.set(set, { shown: shown + names.length - missing.length, all: all + names.length });
}
console.log(
  `Key names in the map: ${[...totals].map(([set, { shown, all }]) => `${set} ${shown} of ${all}`).join(", ")}`,
);
