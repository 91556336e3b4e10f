import { afterEach, describe, expect, mock, spyOn, test } from "bun:test";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import * as fc from "fast-check";
import { filesIn } from "../../../test/support/edits";
import { fuzzing } from "../../../test/support/fuzz";
import { scratchFolder } from "../../../test/support/scratch";
import { MAX_HISTORY_ENTRIES } from "./history";
import { recoverEdits } from "./recover";
import { transact } from "./transact";
import { undoLastEdit } from "./undo";

const BEFORE = { "a.txt": "a1", "gone.txt": "g1", "linked.txt": "l1 and more", "sub/b.txt": "b1" };
const WRITES = { "a.txt": "a2", "gone.txt": null, "linked.txt": "l2", "new/deep/c.txt": "c2", "sub/b.txt": "b2" };
const AFTER = Object.fromEntries(Object.entries(WRITES).filter(([, text]) => text !== null));

const CHANGING_CALLS = ["writeFileSync", "writeSync", "ftruncateSync", "renameSync", "unlinkSync", "rmSync"];
const FOLDER_CALLS = ["mkdirSync", "rmdirSync"];
const REAL = { ...fs };

function folderWith(files) {
  const root = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(root, path)), { recursive: true });
    fs.writeFileSync(join(root, path), text);
  }
  if (files["linked.txt"]) fs.linkSync(join(root, "linked.txt"), join(scratchFolder(), "other name"));
  return root;
}

function write(root, writes, meanwhile = () => {}) {
  return transact({ root, clientSettings: [], dryRun: false }, async (draft) => {
    for (const [path, text] of Object.entries(writes)) {
      const file = draft.open(path);
      const bytes = Buffer.from(typeof text === "function" ? text(String(file.after.bytes)) : (text ?? ""));
      const set = file.ok ? draft.set(file, text === null ? undefined : { bytes }) : file;
      if (!set.ok) return set;
    }
    meanwhile();
    return { ok: true };
  });
}

/** Runs `work` with a fault at one of its changes to the disk. Returns false when it made fewer than that. */
async function withFault(step, kind, work) {
  let calls = 0;
  for (const name of kind === "death" ? [...CHANGING_CALLS, ...FOLDER_CALLS] : CHANGING_CALLS) {
    const real = REAL[name];
    spyOn(fs, name).mockImplementation((...args) => {
      calls++;
      if (kind === "death" && calls > step) throw new Error("dead");
      if (calls === step + 1) throw Object.assign(new Error("full"), { code: "ENOSPC" });
      return real(...args);
    });
  }
  const result = await work().catch((error) => expect(error.message).toBe("dead"));
  mock.restore();
  return calls > step && { result };
}

/** Leaves the batch dead at the first moment when `reached` holds. */
async function interrupted(reached) {
  for (let step = 0; ; step++) {
    const root = folderWith(BEFORE);
    expect(await withFault(step, "death", () => write(root, WRITES))).toBeTruthy();
    if (reached(filesIn(root))) return root;
  }
}

afterEach(() => mock.restore());

describe("a process that dies", () => {
  test("at any step of a batch leaves all of it or none", async () => {
    const outcomes = new Set();
    for (let step = 0; ; step++) {
      const root = folderWith(BEFORE);
      if (!(await withFault(step, "death", () => write(root, WRITES)))) break;
      expect(await recoverEdits(root)).toEqual({ ok: true });
      expect([BEFORE, AFTER]).toContainEqual(filesIn(root));
      outcomes.add(filesIn(root)["a.txt"]);
      await undoLastEdit(root, false);
      expect(filesIn(root)).toEqual(BEFORE);
    }
    expect([...outcomes]).toEqual(["a1", "a2"]);
  });

  test("at any step of a recovery is recovered in turn", async () => {
    const root = await interrupted((files) => files["sub/b.txt"] === "b2");
    let step = 0;
    while (await withFault(step, "death", () => recoverEdits(root))) step++;
    expect(step).toBeGreaterThan(2);
    expect(filesIn(root)).toEqual(BEFORE);
  });

  test("at any step of an undo leaves an edit that is whole, and is undone once", async () => {
    for (let step = 0, died = true; died; step++) {
      const root = folderWith(BEFORE);
      await write(root, WRITES);
      died = await withFault(step, "death", () => undoLastEdit(root, false));
      await recoverEdits(root);
      expect([BEFORE, AFTER]).toContainEqual(filesIn(root));
      const stillThere = filesIn(root)["a.txt"] === "a2";
      expect((await undoLastEdit(root, false)).ok).toBe(stillThere);
      expect(filesIn(root)).toEqual(BEFORE);
    }
  });

  test("never costs a change that was made since", async () => {
    const root = await interrupted((files) => files["linked.txt"] === "l2");
    const newer = { "a.txt": "a2 and mine", "sub/b.txt": "b2" };
    for (const [path, text] of Object.entries(newer)) fs.writeFileSync(join(root, path), text);
    await recoverEdits(root);
    expect(filesIn(root)).toEqual({ ...BEFORE, ...newer });
  });

  test("cannot be made to recover through a link that took a folder's place", async () => {
    const root = await interrupted((files) => files["sub/b.txt"] === "b2");
    const outside = join(scratchFolder(), "sub");
    fs.renameSync(join(root, "sub"), outside);
    fs.symlinkSync(outside, join(root, "sub"), "junction");
    await recoverEdits(root);
    expect(filesIn(outside)).toEqual({ "b.txt": "b2" });
    expect(fs.readFileSync(join(root, "a.txt"), "utf8")).toBe("a1");
  });

  test("leaves a journal that means nothing in a copy of the project", async () => {
    const copy = scratchFolder();
    fs.cpSync(await interrupted((files) => files["a.txt"] === "a2"), copy, { recursive: true });
    const asCopied = filesIn(copy);
    expect(await recoverEdits(copy)).toEqual({ ok: true });
    expect(filesIn(copy)).toEqual(asCopied);
  });
});

test("a disk that is full at any step leaves every file as it was", async () => {
  for (let step = 0; ; step++) {
    const root = folderWith(BEFORE);
    const fault = await withFault(step, "full", () => write(root, WRITES));
    if (!fault) return expect(step).toBeGreaterThan(8);
    expect(fault.result).toMatchObject({ ok: false, code: "disk-full" });
    expect(filesIn(root)).toEqual(BEFORE);
  }
});

test("an edit starts over when a file changes under it, and gives up if that goes on", async () => {
  const root = folderWith({ "a.txt": "1" });
  const append = { "a.txt": (text) => `${text}+` };
  const saves = ["2"];
  await write(root, append, () => saves.length > 0 && fs.writeFileSync(join(root, "a.txt"), saves.pop()));
  expect(filesIn(root)).toEqual({ "a.txt": "2+" });
  const result = await write(root, append, () => fs.appendFileSync(join(root, "a.txt"), "x"));
  expect(result).toMatchObject({ ok: false, code: "changed" });
  expect(filesIn(root)["a.txt"]).toMatch(/^2\+x+$/);
});

test("the history keeps the newest edits only", async () => {
  const root = folderWith({ "a.txt": "0" });
  for (let n = 1; n <= MAX_HISTORY_ENTRIES + 3; n++) await write(root, { "a.txt": `${n}` });
  while ((await undoLastEdit(root, false)).ok);
  expect(filesIn(root)).toEqual({ "a.txt": "3" });
});

test("undo walks back through any run of batches", async () => {
  const paths = fc.constantFrom("a", "é b", "d/c", "d/e/f", "d");
  const batches = fc.array(fc.dictionary(paths, fc.option(fc.string({ maxLength: 3 }), { freq: 3 })), { maxLength: 4 });
  const property = fc.asyncProperty(batches, async (batches) => {
    const root = folderWith({ a: "first" });
    const states = [];
    for (const batch of batches) {
      const state = filesIn(root);
      const written = await write(root, batch);
      if (written.ok && written.changes.length > 0) states.push(state);
      else expect(filesIn(root)).toEqual(state);
    }
    for (const state of states.reverse()) {
      expect((await undoLastEdit(root, false)).ok).toBe(true);
      expect(filesIn(root)).toEqual(state);
    }
  });
  await fc.assert(property, fuzzing(25));
});
