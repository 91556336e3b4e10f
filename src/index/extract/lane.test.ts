import { expect, test } from "bun:test";
import { join } from "node:path";
import { compileRuntime } from "../../syntax/runtime";
import { workerLane } from "./lane";

test("a file that kills its worker is kept as text, and spoils no other", async () => {
  const lane = workerLane(compileRuntime, join(import.meta.dir, "../../../test/fixtures/dying-worker.ts"));
  const job = (name) => ({ path: `${name}.py`, text: `def ${name}(): pass\n` });
  const batches = await Promise.all([lane.run([job("before"), job("poison"), job("after")]), lane.run([job("other")])]);
  lane.close();
  expect(batches.flat().map(({ symbolCount, failure }) => failure ?? symbolCount)).toEqual([
    1,
    "its parser hung or crashed",
    1,
    1,
  ]);
});
