/**
 * Renames sampled declarations in a copy of a folder, and runs a command: a compiler, or tests. All the renames are checked
 * at once, and a set that breaks is split until the culprits are found.
 * `bun scripts/bench/rename.ts FOLDER COUNT COMMAND`. A rename is broken if the command fails where it passed, or, where it
 * failed before, prints more lines. `SEED` picks another sample.
 */
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Snapshot } from "../../src/index/snapshot";
import type { RenamePlan } from "../../src/rename/plan";
import { prepareAssets } from "../assets/prepare";
import { withIndexedCopy } from "./support/indexed-copy";

await prepareAssets();
const { openResolver } = await import("../../src/references/subject");
const { planRename } = await import("../../src/rename/plan");
const { isTypeMember, qualifiedName } = await import("../../src/semantics/describe");
const { applySplices } = await import("../../src/text/splice");
const { isExamplePath, isTestPath } = await import("../../src/workspace/path-roles");

const [folder, count, command] = process.argv.slice(2);
if (folder === undefined || command === undefined) throw new Error("give a folder, a count and a command");

/** Functions, types, constants and fields outside the tests, as `path:name`. */
async function sample(snapshot: Snapshot): Promise<string[]> {
  const { catalog } = await openResolver(snapshot);
  const paths = [...snapshot.files.keys()].filter((path) => !isTestPath(path) && !isExamplePath(path));
  const symbols = paths.flatMap((path) =>
    (catalog.source(path)?.whole()?.entities ?? [])
      .filter(
        (it) => /^(?!__|constructor$|default$)\w{2,}$/.test(it.name) && it.kind !== "import" && it.kind !== "generic",
      )
      .filter((it) => it.scope.kind === "file" || (isTypeMember(it) && it.scope.kind !== "object"))
      .map((it) => `${path}:${qualifiedName(it)}`),
  );
  const hashOf = (symbol: string) => Bun.hash.xxHash32(`${process.env.SEED} ${symbol}`);
  // One of each name, so that no two renames touch the same word.
  const byName = Map.groupBy(
    symbols.sort((a, b) => hashOf(a) - hashOf(b)),
    nameOf,
  );
  return [...byName.values()].flatMap((all) => all.slice(0, 1)).slice(0, Number(count));
}

function nameOf(symbol: string): string {
  return symbol.slice(symbol.search(/\w+$/));
}

function newNameOf(name: string): string {
  return name + (name === name.toUpperCase() ? "_ANEW" : name.includes("_") ? "_anew" : "Anew");
}

/** Runs the command with some renames made, and takes them back. */
function check(root: string, plans: readonly RenamePlan[]) {
  const files = [
    ...Map.groupBy(
      plans.flatMap(({ files }) => files),
      ({ source }) => source.path,
    ),
  ].map(([path, all]) => ({
    path: join(root, path),
    text: all[0]?.source.page.text ?? "",
    tokens: all.flatMap(({ tokens }) => tokens).sort((a, b) => a.startUtf16 - b.startUtf16),
    target: join(root, all.find(({ movedTo }) => movedTo)?.movedTo ?? path),
  }));
  for (const { path, text, tokens, target } of files) {
    rmSync(path);
    writeFileSync(target, applySplices(text, tokens));
  }
  const { success, stdout, stderr } = Bun.spawnSync(["sh", "-c", command ?? ""], { cwd: root });
  for (const { path, text, target } of files) {
    rmSync(target);
    writeFileSync(path, text);
  }
  return { success, lines: `${stdout}${stderr}`.trim().split("\n") };
}

const totals = await withIndexedCopy(folder, async (snapshot) => {
  const symbols = await sample(snapshot);
  const plans: RenamePlan[] = [];
  for (const symbol of symbols) {
    const newName = newNameOf(nameOf(symbol));
    const plan = await planRename(snapshot, { symbol, newName });
    const [first] = plan.ok ? plan.unsure : [];
    if (!plan.ok) console.log(`refused ${symbol}: ${plan.reason}`);
    else if (first)
      console.log(`refused ${symbol}: ${plan.unsure.length} unsure, ${first.path}:${first.line} ${first.text}`);
    else plans.push(plan);
  }
  const before = check(snapshot.root, []);
  console.log(
    `Before any rename, the command ${before.success ? "passes" : `fails, printing ${before.lines.length} lines`}.`,
  );
  const brokenAmong = (some: readonly RenamePlan[]): number => {
    const after = check(snapshot.root, some);
    if (before.success ? after.success : after.lines.length <= before.lines.length) return 0;
    const news = after.lines.filter((line) => !before.lines.includes(line));
    const words = new Set(news.join(" ").match(/\w+/g));
    const named = some.filter(({ name }) => words.has(nameOf(name)) || words.has(newNameOf(nameOf(name))));
    const suspects = named.length > 0 && named.length < some.length ? named : some.slice(0, some.length >> 1);
    if (suspects.length > 0)
      return brokenAmong(suspects) + brokenAmong(some.filter((plan) => !suspects.includes(plan)));
    console.log(`broken ${some[0]?.name}: ${news.slice(0, 3).join(" ")}`);
    return 1;
  };
  const broken = brokenAmong(plans);
  return { done: plans.length - broken, refused: symbols.length - plans.length, broken };
});
console.log(`Renames: ${totals.done} done, ${totals.refused} refused, ${totals.broken} broken`);
process.exitCode = totals.broken > 0 ? 1 : 0;
