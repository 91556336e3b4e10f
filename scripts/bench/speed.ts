// Times indexing and the tools beside codegraph, semble and ripgrep, on Linux: bun run bench [--kernel]
import { appendFileSync, readFileSync, rmSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { prepareAssets } from "../assets/prepare";
import { compile, LOCAL_EXECUTABLE } from "../compile";
import { BOOSTER, codegraph, type Indexer, semble } from "./support/indexers";
import { fetchPackage, run } from "./support/packages";
import { median, Stopwatch } from "./support/stopwatch";

await prepareAssets();
compile(LOCAL_EXECUTABLE);
const { classify } = await import("../../src/languages/classify");
const { loadParser } = await import("../../src/syntax/parser");
const { listFiles } = await import("../../src/workspace/files/file-tree");

const QUERIES = [
  "retry a connection after a timeout",
  "parse a date from a string",
  "where are permissions checked",
  "read_lock",
  "BufferedReader",
  "no such file or directory",
  "escape special characters in a path",
  "allocate a page of memory",
  "how is the cache invalidated",
];

const DJANGO = join(fetchPackage("conda-forge", "django", "5.2"), "site-packages/django");

/** Prose, examples and code, as a bug report has them. */
const REPORT = readFileSync(join(DJANGO, "core/signing.py"), "utf8").slice(0, 3000);

function print(label: string, value: number, unit = "ms"): void {
  console.log(`  ${label.padEnd(44)}${value.toFixed(value < 100 ? 1 : 0).padStart(8)} ${unit}`);
}

/** The best of the cold runs, and the median search. */
function timeIndexer(stopwatch: Stopwatch, { name, env, index, search, reset }: Indexer, runs: number): void {
  const cold = Array.from({ length: runs }, () => {
    reset(stopwatch);
    return stopwatch.run(index, env);
  });
  print(`${name}: cold index`, Math.min(...cold.map(({ ms }) => ms)));
  print(`${name}: peak memory`, Math.max(...cold.map(({ peakMb }) => peakMb)), "MB");
  print(`${name}: command-line search`, median(QUERIES.map((query) => stopwatch.run(search(query), env).ms)));
}

async function timeServer(stopwatch: Stopwatch, file: string, define: (name: string) => string): Promise<void> {
  await using server = await stopwatch.serve();
  const search = (task: string) => server.call("search_context", { task });
  const times: Record<"short" | "report" | "changed", number[]> = { short: [], report: [], changed: [] };
  for (const query of [...QUERIES, ...QUERIES, ...QUERIES]) times.short.push((await search(query)).ms);
  for (const query of QUERIES) times.report.push((await search(`${query}\n${REPORT}`)).ms);
  for (const number of QUERIES.keys()) {
    appendFileSync(join(stopwatch.root, file), `\n${define(`newcomer_${number}`)}\n`);
    const { ms, text } = await search(`newcomer_${number}`);
    if (!text.includes(`function newcomer_${number}`)) throw new Error("a search missed a change");
    times.changed.push(ms);
  }
  print("booster: search over MCP", median(times.short));
  print("booster: the same with 3,000 characters", median(times.report));
  print("booster: first search after a change", median(times.changed));
  print("booster: index size", statSync(join(stopwatch.root, ".booster/symbols.db")).size / 2 ** 20, "MB");
  print("ripgrep: one scan", median(QUERIES.map((query) => stopwatch.run(["rg", "-F", query, "."]).ms)));
}

/** A fresh server, as an agent meets it: each call is made once, so its code is not yet compiled. */
async function timeTools(stopwatch: Stopwatch, names: readonly string[]): Promise<void> {
  await using server = await stopwatch.serve();
  await server.call("search_context", { task: "first call" });
  const jobs: [label: string, tool: string, calls: Record<string, unknown>[]][] = [
    ["a task", "get_context", QUERIES.map((task) => ({ task }))],
    ["a pattern", "get_context", names.map((name) => ({ grep: [`\\w*${name.slice(1)}\\(`] }))],
    ["references", "find_references", names.map((symbol) => ({ symbol }))],
    ["the map", "repo_map", QUERIES.slice(0, 3).map((task) => ({ task }))],
  ];
  for (const [label, tool, calls] of jobs) {
    const times = [];
    for (const args of calls) times.push((await server.call(tool, args)).ms);
    print(`booster: ${label} over MCP`, median(times));
    print("booster: the slowest of those", Math.max(...times));
  }
  const [, peakKb] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8")) ?? [];
  print("booster: the server's peak memory", Number(peakKb) / 1024, "MB");
}

/** What a full parse of every source file takes once the parser is warm, if all cores share it perfectly. */
async function timeParsing(root: string): Promise<void> {
  const sources = listFiles(root).flatMap((path) => {
    const language = classify(path, "").code?.language;
    return language ? { language, text: readFileSync(join(root, path), "utf8") } : [];
  });
  const passes = [];
  for (let pass = 0; pass < 2; pass++) {
    const startMs = performance.now();
    for (const { language, text } of sources) (await loadParser(language))(text)?.delete();
    passes.push(performance.now() - startMs);
  }
  print("parsing alone, on all cores", Math.min(...passes) / availableParallelism());
}

async function measure(name: string, stopwatch: Stopwatch, peers: Indexer[], runs: number): Promise<void> {
  console.log(name);
  for (const peer of peers) {
    timeIndexer(stopwatch, peer, runs);
    peer.reset(stopwatch);
  }
  timeIndexer(stopwatch, BOOSTER, runs);
  console.log(`  ${stopwatch.run(BOOSTER.index).stdout.split("\n")[0]}`);
}

if (process.argv.includes("--kernel")) {
  using linux = new Stopwatch();
  const archive = join(fetchPackage("debian", "linux-source-6.1", "6.1.195-1"), "usr/src/linux-source-6.1.tar.xz");
  run(linux.root, ["tar", "xf", archive, "--strip-components=1"]);
  // Debian's copy ignores everything but its packaging.
  rmSync(join(linux.root, ".gitignore"));
  await measure("Linux 6.1", linux, [], 1);
  await timeTools(linux, ["copy_process", "kthread_bind", "vfs_rename", "tcp_sendmsg", "schedule_tail"]);
  await timeServer(linux, "kernel/fork.c", (name) => `void ${name}(void) {}`);
} else {
  using django = new Stopwatch(DJANGO);
  await measure("Django 5.2", django, [codegraph(), semble()], 3);
  await timeTools(django, ["update_or_create", "Paginator", "make_password", "salted_hmac", "urlize"]);
  await timeServer(django, "core/paginator.py", (name) => `def ${name}(): pass`);
  await timeParsing(django.root);

  using go = new Stopwatch(join(fetchPackage("conda-forge", "go", "1.22.12"), "go/src"));
  await measure("Go 1.22", go, [], 2);
  await timeTools(go, ["ParseQuery", "NewReplacer", "MkdirTemp", "ParseDuration", "LookupHost"]);
  await timeServer(go, "net/url/url.go", (name) => `func ${name}() {}`);
}
