// Follows a server's memory and threads over 10,000 mixed calls, on Linux: bun scripts/bench/soak.ts
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { prepareAssets } from "../assets/prepare";
import { compile, LOCAL_EXECUTABLE } from "../compile";
import { fetchPackage } from "./support/packages";
import { median, Stopwatch } from "./support/stopwatch";

const CALLS = 10_000;
const CALLS_A_ROW = 1000;

await prepareAssets();
compile(LOCAL_EXECUTABLE);

using project = new Stopwatch(
  join(fetchPackage("conda-forge", "aiohttp", "3.13.5=pyhf64b827_0"), "site-packages/aiohttp"),
);
const files = [...new Bun.Glob("*.py").scanSync(project.root)].sort();
const names = files.flatMap((file) =>
  [...readFileSync(join(project.root, file), "utf8").matchAll(/def (\w{8,})/g)].map(([, name = ""]) => name),
);
await using server = await project.serve();

function nextCall(number: number): [string, Record<string, unknown>] {
  const [file, name = ""] = [files[(number * 7) % files.length], names[(number * 13) % names.length]];
  const task = name.replaceAll("_", " ");
  const calls: [string, Record<string, unknown>][] = [
    ["search_context", { task }],
    ["smart_read", { file, task }],
    ["edit_file", { target_filepath: "log.py", code_edit: `# ... existing code ...\nSOAK = ${number}` }],
    ["search_context", { task: name, budget: 800 }],
    ["get_symbols", { file }],
    ["find_references", { symbol: name }],
    ["route_model", { task: `rename ${name}` }],
    ["smart_read", { file, lines: "1-3" }],
    ["search_context", { task: `${task}\nIt fails when the ${file} is closed.` }],
    ["repo_map", { task, budget: 400 }],
  ];
  return calls[number % calls.length] ?? ["", {}];
}

const residentMb = () => Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))?.[1]) / 1024;

await Bun.write(join(project.root, "log.py"), "import logging\n\nSOAK = -1\n");
for (let first = 0; first < CALLS; first += CALLS_A_ROW) {
  const samples = [];
  for (let number = first; number < first + CALLS_A_ROW; number++) {
    await server.call(...nextCall(number));
    samples.push(residentMb());
  }
  console.log(`calls ${first + 1}-${first + CALLS_A_ROW}: median ${median(samples).toFixed(0)} MB resident`);
}
await Bun.sleep(3000);
const threads = readdirSync(`/proc/${server.pid}/task`).map((task) =>
  readFileSync(`/proc/${server.pid}/task/${task}/comm`, "utf8"),
);
console.log(
  `idle: ${residentMb().toFixed(0)} MB resident, ${threads.filter((name) => name.startsWith("Worker")).length} worker threads`,
);
