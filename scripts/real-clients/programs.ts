// The real clients: where they come from, and how each is pointed at the stand-in.
import { existsSync, mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { ClientId } from "../../src/clients/ids";
import { PROJECT_FOLDER } from "../assets/embed";

const PACKAGES = [
  "@anthropic-ai/claude-code@2.1.358",
  "@openai/codex@0.177.3",
  "@github/copilot@1.0.102",
  "@google/gemini-cli@0.72.0",
  "opencode-ai@1.19.5",
];

export const CLIENTS_FOLDER = resolve(process.env.CLIENTS_FOLDER ?? join(tmpdir(), "booster-clients"));
const PLUGIN_FOLDER = join(PROJECT_FOLDER, "scripts", "plugin");
const MODULES = join(CLIENTS_FOLDER, "node_modules");

export interface Program {
  id: ClientId;
  executable: string;
  /** The arguments that come before a prompt, for a run without a terminal. */
  args: string[];
  /** What `init` tells the user to add, for a flag that no file of the client can hold. */
  byHand?: Record<string, string[]>;
  /** For a client that, without a terminal, leaves out the tools that it would ask about. */
  allToolsArgs?: string[];
  /** What comes before the name of one of booster's tools. */
  toolPrefix: string;
  /** The calls that install the plugin, the arguments that allow its tools, and their prefix if it differs. */
  plugin?: { install: string[][]; args: string[]; toolPrefix?: string };
  env(modelUrl: string): Record<string, string>;
  /** What a user's first start would have left in the home folder: trust in the project, and telemetry off. */
  homeFiles(project: string, modelUrl: string): Record<string, string>;
}

const fromMarketplace = (verb: string) => [
  ["plugin", "marketplace", "add", PROJECT_FOLDER],
  ["plugin", verb, "booster@booster"],
];

export const PROGRAMS: Program[] = [
  {
    id: "claude",
    executable: join(MODULES, `@anthropic-ai/claude-code-linux-${process.arch}/claude`),
    args: ["-p"],
    toolPrefix: "mcp__agent-booster__",
    plugin: {
      install: fromMarketplace("install"),
      args: ["--allowedTools=mcp__plugin_booster_agent-booster"],
      toolPrefix: "mcp__plugin_booster_agent-booster__",
    },
    env: (url) => ({
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: "placeholder",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      // It is on by default only with Anthropic's own address.
      ENABLE_TOOL_SEARCH: "true",
    }),
    homeFiles: (project) => ({
      ".claude/settings.json": '{"enabledMcpjsonServers": ["agent-booster"]}',
      ".claude.json": JSON.stringify({ projects: { [project]: { hasTrustDialogAccepted: true } } }),
    }),
  },
  {
    id: "codex",
    executable: join(MODULES, ".bin/codex"),
    args: ["exec"],
    toolPrefix: "mcp__agent_booster__",
    plugin: { install: fromMarketplace("add"), args: [] },
    env: () => ({}),
    homeFiles: (project, url) => ({
      ".codex/config.toml": [
        'model_provider = "stand-in"',
        // On a busy machine, the first request would otherwise go out before the server has started.
        "mcp_optional_startup_grace_ms = 10000",
        `model_providers.stand-in = { name = "stand-in", base_url = "${url}" }`,
        "analytics.enabled = false",
        `projects.${JSON.stringify(project)}.trust_level = "trusted"\n`,
      ].join("\n"),
    }),
  },
  {
    id: "copilot",
    executable: join(MODULES, `@github/copilot-linux-${process.arch}/copilot`),
    args: ["--trust-folder", "-p"],
    byHand: { "--lean": ["--agent", "booster"], "--approve": ["--allow-tool=agent-booster"] },
    toolPrefix: "agent-booster-",
    plugin: { install: fromMarketplace("install"), args: ["--allow-tool=agent-booster"] },
    env: (url) => ({
      COPILOT_OFFLINE: "true",
      COPILOT_PROVIDER_TYPE: "anthropic",
      COPILOT_PROVIDER_BASE_URL: url,
      COPILOT_PROVIDER_API_KEY: "placeholder",
      COPILOT_MODEL: "claude-sonnet-4.6",
      // It unpacks itself there, which takes seconds.
      XDG_CACHE_HOME: join(CLIENTS_FOLDER, "cache"),
    }),
    homeFiles: () => ({}),
  },
  {
    id: "gemini",
    executable: join(MODULES, ".bin/gemini"),
    args: ["--model", "gemini-3-pro-preview", "-p"],
    allToolsArgs: ["--approval-mode", "yolo"],
    toolPrefix: "mcp_agent-booster_",
    plugin: { install: [["extensions", "install", PLUGIN_FOLDER, "--consent"]], args: ["--approval-mode", "yolo"] },
    env: (url) => ({ GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: "placeholder", GEMINI_TELEMETRY_ENABLED: "false" }),
    homeFiles: (project) => ({
      ".gemini/trustedFolders.json": JSON.stringify({ [project]: "TRUST_FOLDER", [PLUGIN_FOLDER]: "TRUST_FOLDER" }),
      ".gemini/settings.json": JSON.stringify({
        privacy: { usageStatisticsEnabled: false },
        security: { auth: { selectedType: "gemini-api-key" } },
      }),
    }),
  },
  {
    id: "opencode",
    executable: join(MODULES, `opencode-linux-${process.arch}/bin/opencode`),
    args: ["run", "--model", "anthropic/claude-sonnet-4-6"],
    toolPrefix: "agent-booster_",
    env: (url) => ({
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: "placeholder",
      OPENCODE_DISABLE_AUTOUPDATE: "1",
      OPENCODE_DISABLE_MODELS_FETCH: "1",
    }),
    homeFiles: () => ({}),
  },
];

export function installPrograms(): void {
  if (PROGRAMS.every(({ executable }) => existsSync(executable))) return;
  mkdirSync(CLIENTS_FOLDER, { recursive: true });
  const command = ["npm", "install", "--prefix", CLIENTS_FOLDER, "--ignore-scripts", "--no-audit", ...PACKAGES];
  if (!Bun.spawnSync(command, { stdout: "inherit", stderr: "inherit" }).success) throw new Error("npm install failed");
}
