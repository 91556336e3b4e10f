/**
 * Renames sampled declarations of a folder one at a time, in a copy, and runs a command after each: a compiler, or tests.
 * `bun scripts/bench/rename.ts FOLDER COUNT COMMAND`. A rename is broken if the command fails where it passed, or, where it
 * failed before, prints more lines. `SEED` picks another sample.
 */
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Snapshot } from "../../src/index/snapshot";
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
  return [...new Set(symbols)].sort((a, b) => hashOf(a) - hashOf(b)).slice(0, Number(count));
}

const totals = await withIndexedCopy(folder, async (snapshot) => {
  const { root } = snapshot;
  const check = () => {
    const { success, stdout, stderr } = Bun.spawnSync(["sh", "-c", command], { cwd: root });
    return { success, lines: `${stdout}${stderr}`.trim().split("\n") };
  };
  const before = check();
  const outcomes = { done: 0, refused: 0, broken: 0 };
  for (const symbol of await sample(snapshot)) {
    const name = symbol.slice(symbol.search(/\w+$/));
    const plan = await planRename(snapshot, {
      symbol,
      newName: name + (name === name.toUpperCase() ? "_ANEW" : name.includes("_") ? "_anew" : "Anew"),
    });
    if (!plan.ok || plan.unsure.length > 0) {
      const [first] = plan.ok ? plan.unsure : [];
      console.log(
        `refused ${symbol}: ${plan.ok ? `${plan.unsure.length} unsure, ${first?.path}:${first?.line} ${first?.text}` : plan.reason}`,
      );
      outcomes.refused++;
      continue;
    }
    for (const { source, tokens, movedTo } of plan.files) {
      writeFileSync(join(root, source.path), applySplices(source.page.text, tokens));
      if (movedTo) renameSync(join(root, source.path), join(root, movedTo));
    }
    const after = check();
    const isBroken = before.success ? !after.success : after.lines.length > before.lines.length;
    if (isBroken)
      console.log(
        `broken ${symbol}: ${after.lines
          .filter((line) => !before.lines.includes(line))
          .slice(0, 3)
          .join(" ")}`,
      );
    outcomes[isBroken ? "broken" : "done"]++;
    for (const { source, movedTo } of plan.files) {
      if (movedTo) renameSync(join(root, movedTo), join(root, source.path));
      writeFileSync(join(root, source.path), source.page.text);
    }
  }
  return outcomes;
});
console.log(`Renames: ${totals.done} done, ${totals.refused} refused, ${totals.broken} broken`);
process.exitCode = totals.broken > 0 ? 1 : 0;
