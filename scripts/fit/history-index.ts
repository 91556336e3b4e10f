// One index that holds every version of a repository's files, so that a past commit can be searched without a checkout.
import { Database } from "bun:sqlite";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { readAsset } from "../../src/base/assets";
import { MAX_INDEXED_FILE_BYTES } from "../../src/base/limits";
import { extract } from "../../src/index/extract/extract";
import { Snapshot } from "../../src/index/snapshot";
import { SCHEMA } from "../../src/index/store/records";
import { SEGMENT_POSTINGS, SegmentBuilder } from "../../src/index/store/segment-builder";
import { Store } from "../../src/index/store/store";
import type { SourceFile } from "../../src/workspace/source-file";
import { BENCH_CACHE } from "../bench/support/packages";
import { type CommitTask, commitTasks, gitOutput } from "./commits";

type Tree = [path: string, blob: string][];

const BLOBS_AT_ONCE = 500;
const OWN_TABLES = "CREATE TABLE blobs (id TEXT PRIMARY KEY, text BLOB); CREATE TABLE tasks (task TEXT, tree BLOB)";

/** Each task of a clone, with the index as it was before the task's commit. The first call for a clone takes a while. */
export async function* pastSnapshots(clone: string, wanted: number): AsyncGenerator<[CommitTask, Snapshot]> {
  const head = gitOutput(clone, ["rev-parse", "HEAD"]).toString().trim();
  const cacheFile = join(
    BENCH_CACHE,
    "histories",
    Buffer.from(readAsset("index-format")).toString(),
    `${head}-${wanted}.db`,
  );
  if (!existsSync(cacheFile)) await build(clone, cacheFile, wanted);
  using database = new Database(cacheFile, { strict: true, readonly: true });
  const store = new Store({ database });
  store.reload();
  const rows = database.query<{ task: string; tree: Uint8Array }, []>("SELECT * FROM tasks");
  for (const { task, tree } of rows.all()) {
    store.files.clear();
    for (const [path, content] of JSON.parse(Bun.zstdDecompressSync(tree).toString()) as Tree) {
      if (store.contents.has(content)) store.files.set(path, { path, content, stamp: 0, skipped: null });
    }
    yield [JSON.parse(task), new PastSnapshot(store, database)];
  }
}

class PastSnapshot extends Snapshot {
  constructor(
    store: Store,
    private readonly database: Database,
  ) {
    super("", store);
  }

  override readFile(path: string): SourceFile | undefined {
    const hash = this.files.get(path)?.content.key ?? "";
    const row = this.database.query<{ text: Uint8Array }, [string]>("SELECT text FROM blobs WHERE id = ?").get(hash);
    return row
      ? ({ root: this.root, path, hash, text: Bun.zstdDecompressSync(row.text).toString() } as SourceFile)
      : undefined;
  }
}

async function build(clone: string, cacheFile: string, wanted: number): Promise<void> {
  const partFile = `${cacheFile}.part`;
  mkdirSync(dirname(cacheFile), { recursive: true });
  rmSync(partFile, { force: true });
  const database = new Database(partFile, { strict: true });
  database.run(`PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY; ${SCHEMA}; ${OWN_TABLES}`);
  const paths = new Map<string, string>();
  for (const task of commitTasks(clone, wanted)) {
    const tree = treeOf(clone, `${task.commit}^`);
    for (const [path, blob] of tree) paths.set(blob, path);
    database.run("INSERT INTO tasks VALUES (?, ?)", [JSON.stringify(task), Bun.zstdCompressSync(JSON.stringify(tree))]);
  }
  const store = new Store({ database });
  store.reload();
  let builder = new SegmentBuilder();
  for (const [blob, text] of textsOf(clone, [...paths.keys()])) {
    builder.addExtraction(blob, await extract({ path: paths.get(blob) ?? "", text }));
    database.run("INSERT INTO blobs VALUES (?, ?)", [blob, Bun.zstdCompressSync(text, { level: 1 })]);
    if (builder.postingCount < SEGMENT_POSTINGS) continue;
    store.commit({ segment: builder.build() });
    builder = new SegmentBuilder();
  }
  if (!builder.isEmpty) store.commit({ segment: builder.build() });
  database.close();
  renameSync(partFile, cacheFile);
}

function treeOf(clone: string, revision: string): Tree {
  const entries = gitOutput(clone, ["ls-tree", "-rz", revision]).toString().split("\0");
  return entries.flatMap((entry) => {
    const [, blob, path] = /^100\d+ blob (\w+)\t(.*)/s.exec(entry) ?? [];
    return blob && path && !path.includes("node_modules/") ? [[path, blob]] : [];
  });
}

function* textsOf(clone: string, blobs: readonly string[]): Generator<[blob: string, text: string]> {
  for (let first = 0; first < blobs.length; first += BLOBS_AT_ONCE) {
    const output = gitOutput(
      clone,
      ["cat-file", "--batch"],
      `${blobs.slice(first, first + BLOBS_AT_ONCE).join("\n")}\n`,
    );
    for (let at = 0; at < output.length; ) {
      const start = output.indexOf("\n", at) + 1;
      const [blob = "", , size] = output.toString("latin1", at, start - 1).split(" ");
      at = size === undefined ? start : start + Number(size) + 1;
      const bytes = output.subarray(start, at - 1);
      if (size !== undefined && bytes.length <= MAX_INDEXED_FILE_BYTES && !bytes.includes(0))
        yield [blob, bytes.toString()];
    }
  }
}
