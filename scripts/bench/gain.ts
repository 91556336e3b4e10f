// Plays three short sessions of an agent on Flask's source through the MCP server, then prints `booster gain`.
// The calls are scripted: this shows what the report looks like, not what a real agent saves.
// Usage: bun run build && bun scripts/bench/gain.ts
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { fetchPackage } from "./support/packages";

const BOOSTER = resolve(process.env.BOOSTER ?? join(import.meta.dir, "../../dist/booster"));

const SESSIONS: [string, Record<string, unknown>][][] = [
  [
    ["search_context", { task: "where the session cookie is saved" }],
    ["smart_read", { file: "sessions.py", task: "save the session cookie" }],
    ["smart_read", { file: "app.py", symbol: "Flask.process_response" }],
    ["smart_read", { file: "sessions.py", symbol: "SessionInterface.should_set_cookie" }],
  ],
  [
    ["search_context", { task: "Could not locate a Flask application" }],
    ["get_symbols", { file: "cli.py" }],
    ["smart_read", { file: "cli.py", symbol: "ScriptInfo.load_app" }],
    [
      "edit_file",
      { target_filepath: "cli.py", code_edit: replacing('("wsgi.py", "app.py")', '("wsgi.py", "app.py", "main.py")') },
    ],
  ],
  [
    ["search_context", { task: "how an error handler is chosen for an exception" }],
    ["smart_read", { file: "sansio/app.py", task: "find the error handler for an exception" }],
    ["smart_read", { file: "sansio/scaffold.py", symbol: "Scaffold.register_error_handler" }],
    ["smart_read", { file: "app.py", task: "handle_user_exception" }],
  ],
];

function replacing(old: string, replacement: string): string {
  return `<<<<<<< SEARCH\n${old}\n=======\n${replacement}\n>>>>>>> REPLACE`;
}

const scratch = mkdtempSync(join(tmpdir(), "booster-gain-"));
const cwd = join(scratch, "flask");
const env = { BOOSTER_HOME: join(scratch, "state") };
try {
  cpSync(join(fetchPackage("conda-forge", "flask", "3.1.3"), "site-packages/flask"), cwd, { recursive: true });
  for (const calls of SESSIONS) {
    const client = new Client({ name: "gain", version: "1" });
    await client.connect(new StdioClientTransport({ command: BOOSTER, args: ["serve", "--root", cwd], env }));
    await client.listTools();
    for (const [name, input] of calls) {
      const result = await client.callTool({ name, arguments: input });
      if (result.isError) throw new Error(`${name} failed: ${JSON.stringify(result.content)}`);
    }
    await client.close();
  }
  Bun.spawnSync([BOOSTER, "gain", "--root", cwd], { env, stdout: "inherit", stderr: "inherit" });
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
