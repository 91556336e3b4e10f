// Measures what each real client sends with every request before any work: alone, with booster, and with --lean.
// Usage: bun scripts/bench/prefix.ts [CLIENT...]    Linux only. It uses the clients of scripts/check-clients.ts.
import type { Program } from "../real-clients/programs";
import { offlinePrograms, openSandbox } from "../real-clients/sandbox";

/** The characters of the first request's prompt and tools, as JSON. */
async function prefixSize(program: Program, flags?: string[]): Promise<number> {
  using sandbox = openSandbox(program);
  if (flags) await sandbox.run("booster", "init", program.id, "--write", ...flags);
  const output = await sandbox.prompt(flags, program.allToolsArgs);
  const [request] = sandbox.requests;
  if (!request) throw new Error(`${program.id} sent no request:\n${output}`);
  return request.tools.length + request.prompt.length;
}

const rows: Record<string, object> = {};
for (const program of offlinePrograms()) {
  const [alone, plain, lean] = [
    await prefixSize(program),
    await prefixSize(program, []),
    await prefixSize(program, ["--lean"]),
  ];
  rows[program.id] = { alone, "booster adds": plain - alone, lean, "lean / alone": Number((lean / alone).toFixed(2)) };
}
console.table(rows);
