import { expect, test } from "bun:test";
import { cpSync, rmSync } from "node:fs";
import * as fc from "fast-check";
import { fuzzing } from "../../test/support/fuzz";
import { project } from "../../test/support/project";
import { scratchFolder } from "../../test/support/scratch";
import { manyFiles } from "../../test/support/shop";
import { search } from "../search/search";
import { ProjectIndex } from "./project-index";

const WORDS = ["cart", "total", "price", "token", "clock"];

async function answers(index) {
  const tasks = ["cart total", "price_token", "clock\nThe price of a token is wrong."];
  return (await index.read((snapshot) => Promise.all(tasks.map((task) => search(snapshot, task, { limit: 20 })))))
    .value;
}

test("an index answers as a new one would, whatever its history and whoever wrote it", async () => {
  const word = fc.constantFrom(...WORDS);
  const source = fc
    .array(fc.tuple(word, word, word), { maxLength: 3 })
    .map((all) => all.map(([a, b, c]) => `def ${a}_${b}():\n    return ${c}\n`).join("\n"));
  const step = fc.tuple(word, fc.option(source), fc.nat(1));
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 30 }), async (steps) => {
      const repo = project({}, { git: false });
      const indexes = [new ProjectIndex(repo.root), new ProjectIndex(repo.root)];
      for (const [name, text, writer] of steps) {
        if (text === null) rmSync(repo.path(`${name}.py`), { force: true });
        else repo.write({ [`${name}.py`]: text });
        await indexes[writer].refresh();
      }
      const copy = scratchFolder();
      cpSync(repo.root, copy, { recursive: true });
      const fresh = new ProjectIndex(copy);
      const expected = await answers(fresh);
      for (const index of indexes) expect(await answers(index)).toEqual(expected);
      for (const index of [...indexes, fresh]) await index.close();
    }),
    fuzzing(12),
  );
});

test("contents that no file holds are kept for a while, then dropped", async () => {
  const repo = project({}, { git: false });
  const index = new ProjectIndex(repo.root);
  const parsedFor = async (version, functions) => {
    repo.write({ "a.py": `${manyFiles(1, functions)["pkg0/m0.py"]}\n# ${version}\n` });
    return (await index.refresh()).parsed;
  };
  expect([await parsedFor(1, 5), await parsedFor(2, 5), await parsedFor(1, 5)]).toEqual([1, 1, 0]);
  expect([await parsedFor(1, 21_000), await parsedFor(3, 5), await parsedFor(1, 21_000)]).toEqual([1, 1, 1]);
  expect((await index.read((snapshot) => snapshot.definitions("step_0_20999"))).value).toHaveLength(1);
  await index.close();
});
