import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { LOCAL_EXECUTABLE } from "../../compile";
import { BENCH_CACHE, run } from "./packages";
import { model2vecFolder, pythonProgram } from "./python";
import type { Stopwatch } from "./stopwatch";

/** A program that indexes a project and searches it from the command line. */
export interface Indexer {
  name: string;
  env?: Record<string, string>;
  index: string[];
  search(query: string): string[];
  /** Removes its index. */
  reset(stopwatch: Stopwatch): void;
}

const remove = (...path: string[]) => rmSync(join(...path), { recursive: true, force: true });

export const BOOSTER: Indexer = {
  name: "booster",
  index: [LOCAL_EXECUTABLE, "index"],
  search: (query) => [LOCAL_EXECUTABLE, "search", query],
  reset: ({ root }) => remove(root, ".booster"),
};

export function codegraph(): Indexer {
  const home = join(BENCH_CACHE, "codegraph");
  mkdirSync(home, { recursive: true });
  if (!existsSync(join(home, "node_modules"))) {
    run(home, ["npm", "install", "--silent", "--ignore-scripts", "--prefix", ".", "@colbymchenry/codegraph@1.6.1"]);
  }
  const program = join(home, `node_modules/@colbymchenry/codegraph-${process.platform}-${process.arch}/bin/codegraph`);
  return {
    name: "codegraph 1.6.1",
    env: { CODEGRAPH_TELEMETRY: "0", CODEGRAPH_NO_UPDATE_CHECK: "1", CODEGRAPH_NO_DAEMON: "1" },
    index: [program, "init", "-y", "."],
    search: (query) => [program, "query", query],
    reset: ({ root }) => remove(root, ".codegraph"),
  };
}

/** It indexes on its first search. It gets booster's table of embeddings, so that it needs no network. */
export function semble(): Indexer {
  const search = (query: string) => [pythonProgram("semble"), "search", query];
  return {
    name: "semble 0.7.0",
    env: { SEMBLE_MODEL_NAME: model2vecFolder(), HF_HUB_OFFLINE: "1", HF_HUB_DISABLE_TELEMETRY: "1" },
    index: search("first"),
    search,
    reset: ({ home }) => remove(home, ".cache"),
  };
}
