// Checks that the real clients connect to dist/booster after `booster init --write`, in a project and with --global.
// Each runs with a scratch home, a cleared environment and no network. Linux only.
// Usage: bun scripts/check-clients.ts [FOLDER]    The clients (1.2 GB) are installed in FOLDER unless they are there.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { TOOLS } from "../src/tools/catalog";

const PACKAGES = [
  "@anthropic-ai/claude-code@2.1.358",
  "@openai/codex@0.177.3",
  "@google/gemini-cli@0.72.0",
  "opencode-ai@1.19.5",
];
const BOOSTER = resolve(process.env.BOOSTER ?? join(import.meta.dir, "../dist/booster"));
const FOLDER = resolve(process.argv[2] ?? join(tmpdir(), "booster-clients"));
const MODULES = join(FOLDER, "node_modules");
const TIMEOUT_MS = 120_000;

/** Clients connect to servers in the background. */
const SETTLING_MS = 3000;

const QUIET = {
  DO_NOT_TRACK: "1",
  DISABLE_TELEMETRY: "1",
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  GEMINI_TELEMETRY_ENABLED: "false",
  OPENCODE_DISABLE_AUTOUPDATE: "1",
  OPENCODE_DISABLE_MODELS_FETCH: "1",
};

/** Sends a JSON-RPC request and returns the line that answers it; without `params`, a notification. */
type Ask = (method: string, params?: object) => Promise<string>;

interface RealClient {
  id: string;
  command: string[];
  env?: Record<string, string>;
  /** What a user's first start would have left in the home folder: trust in the project, and telemetry off. */
  homeFiles(project: string): Record<string, string>;
  /** For a client that is driven by requests on standard input. */
  converse?(ask: Ask, cwd: string): Promise<void>;
  isConnected(output: string): boolean;
}

const CLIENTS: RealClient[] = [
  {
    id: "claude",
    command: [join(MODULES, `@anthropic-ai/claude-code-linux-${process.arch}/claude`), "mcp", "list"],
    homeFiles: (project) => ({
      ".claude/settings.json": '{"enabledMcpjsonServers": ["agent-booster"]}',
      ".claude.json": JSON.stringify({ projects: { [project]: { hasTrustDialogAccepted: true } } }),
    }),
    isConnected: (output) => /agent-booster.*\bConnected/.test(output),
  },
  {
    id: "codex",
    command: [join(MODULES, ".bin/codex"), "app-server"],
    homeFiles: (project) => ({
      ".codex/config.toml": `[analytics]\nenabled = false\n\n[projects."${project}"]\ntrust_level = "trusted"\n`,
    }),
    async converse(ask) {
      await ask("initialize", { clientInfo: { name: "check", version: "1" } });
      await ask("initialized");
      // Only a thread takes the project's config into account.
      const started = await ask("thread/start", {});
      await ask("mcpServerStatus/list", { threadId: /"thread":\{"id":"([^"]+)"/.exec(started)?.[1] });
    },
    isConnected: (output) => TOOLS.every(({ name }) => output.includes(`"${name}"`)),
  },
  {
    id: "gemini",
    // `gemini mcp list` connects without taking the tool list; a session takes it. No prompt is sent.
    command: [join(MODULES, ".bin/gemini"), "--acp"],
    env: { GEMINI_CLI_TRUST_WORKSPACE: "true", GEMINI_API_KEY: "placeholder" },
    homeFiles: () => ({ ".gemini/settings.json": '{"privacy": {"usageStatisticsEnabled": false}}' }),
    async converse(ask, cwd) {
      await ask("initialize", { protocolVersion: 1, clientCapabilities: {} });
      await ask("session/new", { cwd, mcpServers: [] });
    },
    isConnected: (output) => output.includes('"sessionId"'),
  },
  {
    id: "opencode",
    command: [join(MODULES, `opencode-linux-${process.arch}/bin/opencode`), "mcp", "list"],
    homeFiles: () => ({}),
    isConnected: (output) => /agent-booster.*\bconnected/.test(Bun.stripANSI(output)),
  },
];

function install(): void {
  mkdirSync(FOLDER, { recursive: true });
  const command = ["npm", "install", "--prefix", FOLDER, "--ignore-scripts", "--no-audit", "--no-fund", ...PACKAGES];
  if (!Bun.spawnSync(command, { stdout: "inherit", stderr: "inherit" }).success) throw new Error("npm install failed");
}

/** Runs a client to its end, and returns what it printed. */
async function outputOf(client: RealClient, cwd: string, env: Record<string, string>): Promise<string> {
  const log = join(cwd, "../output.txt");
  const offline = ["unshare", "--net", ...(process.getuid?.() === 0 ? [] : ["--map-root-user"])];
  const child = Bun.spawn([...offline, "sh", "-c", 'exec "$@" >"$0" 2>&1', log, ...client.command], {
    cwd,
    env: { ...env, ...client.env },
    stdin: "pipe",
    timeout: TIMEOUT_MS,
  });
  const output = () => (existsSync(log) ? readFileSync(log, "utf8") : "");
  await client.converse?.(async (method, params) => {
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", method, ...(params && { id: method, params }) })}\n`);
    await child.stdin.flush();
    const answer = () =>
      output()
        .split("\n")
        .find((line) => line.includes(`"id":"${method}"`));
    while (params && !child.killed && answer() === undefined) await Bun.sleep(100);
    return answer() ?? "";
  }, cwd);
  if (client.converse) await Bun.sleep(SETTLING_MS);
  await child.stdin.end();
  await child.exited;
  return output();
}

async function check(client: RealClient, flags: string[]): Promise<boolean> {
  const scratch = mkdtempSync(join(tmpdir(), "booster-check-"));
  const [home, cwd] = [join(scratch, "home"), join(scratch, "project")];
  // With --global the config has to work without booster on PATH.
  const folders = [
    ...(flags.includes("--global") ? [] : [dirname(BOOSTER)]),
    dirname(Bun.which("node") ?? ""),
    "/usr/bin",
    "/bin",
  ];
  const env = { ...QUIET, HOME: home, PATH: folders.join(":") };
  try {
    for (const folder of [home, cwd]) mkdirSync(folder);
    for (const [path, text] of Object.entries(client.homeFiles(cwd))) {
      mkdirSync(dirname(join(home, path)), { recursive: true });
      writeFileSync(join(home, path), text);
    }
    const run = (...command: string[]) => Bun.spawnSync(command, { cwd, env, stderr: "inherit" }).stdout.toString();
    run("git", "init", "--quiet", "--initial-branch", "main");
    run(BOOSTER, "init", client.id, "--write", ...flags);
    const output = await outputOf(client, cwd, env);
    // The ledger charges a server run when its client takes the tool list.
    const isConnected = client.isConnected(output) && JSON.parse(run(BOOSTER, "gain", "--json")).server_runs > 0;
    const verdict = isConnected ? "connected and took the tool list" : `FAILED\n${output}`;
    console.log(`${[client.id, ...flags].join(" ").padEnd(18)} ${verdict}`);
    return isConnected;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

if (!existsSync(BOOSTER)) throw new Error("Run bun run build first.");
if (!existsSync(MODULES)) install();
const results: boolean[] = [];
for (const client of CLIENTS) for (const flags of [[], ["--global"]]) results.push(await check(client, flags));
console.log(`${results.filter(Boolean).length} of ${results.length} setups connect`);
process.exit(results.every(Boolean) ? 0 : 1);
