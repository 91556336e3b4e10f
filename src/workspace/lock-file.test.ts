import { expect, test } from "bun:test";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../../test/support/scratch";
import { LockFile } from "./lock-file";

test("one holder at a time, also after the file was removed", () => {
  const file = join(scratchFolder(), "lock");
  for (const isRemoved of [false, false, true, false]) {
    if (isRemoved) rmSync(file);
    const [first, second] = [new LockFile(file), new LockFile(file)];
    expect([first.tryToTake(), second.tryToTake()]).toEqual([true, false]);
    first.close();
    expect(second.tryToTake()).toBe(true);
    second.close();
  }
});
