import { homedir } from "node:os";
import { join } from "node:path";
import type { Fields } from "./config-format";
import type { ClientId } from "./ids";

/** A command line that starts the server. */
export interface Launch {
  command: string;
  args: string[];
}

/** Where a client looks. Of a list, it uses the first file that exists; the first is also the one to create. */
export interface ClientFiles {
  config: string[];
  rules: string[];
  /** Files that the client prefers to `rules`, but that would hide the user's own rules if we created them. */
  overridingRules?: string[];
  hooks?: string;
}

export interface Client {
  title: string;
  /** Relative to the root. */
  project?: ClientFiles;
  user(): ClientFiles;
  /** Beside its project config: the settings, hooks, agents, skills and tools that say what it runs or allows. */
  settings: string[];
  format: "json" | "toml";
  serversKey: string;
  entry(launch: Launch): Fields;
  /** What to pass as `--root`, for a client that does not start servers in the project. */
  rootArgument?(root: string): string;
  /** What the client rejects in a config, although `format` reads it. */
  rejects?: "comments" | "byte order mark";
  /** What the user has to do before the client picks the server up. */
  nextStep: string;
}

const plainEntry = ({ command, args }: Launch): Fields => ({ command, args });

export const CLIENTS: Record<ClientId, Client> = {
  claude: {
    title: "Claude Code",
    project: {
      config: [".mcp.json"],
      rules: ["AGENTS.md"],
      overridingRules: ["CLAUDE.md", ".claude/CLAUDE.md"],
      hooks: ".claude/settings.json",
    },
    user() {
      const folder = process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude");
      const config = join(process.env.CLAUDE_CONFIG_DIR || homedir(), ".claude.json");
      return { config: [config], rules: [join(folder, "CLAUDE.md")], hooks: join(folder, "settings.json") };
    },
    settings: [".claude.json", ...inside(".claude", "settings.json settings.local.json hooks agents commands skills")],
    format: "json",
    serversKey: "mcpServers",
    // Without `alwaysLoad`, the tools are hidden behind a search step.
    entry: (launch) => ({ ...plainEntry(launch), alwaysLoad: true }),
    rejects: "comments",
    nextStep: "start a new session, and approve the server if asked",
  },
  cursor: {
    title: "Cursor",
    project: { config: [".cursor/mcp.json"], rules: ["AGENTS.md"] },
    user: () => ({ config: [join(homedir(), ".cursor", "mcp.json")], rules: [] }),
    settings: [
      ".cursorignore",
      ...inside(".cursor", "cli.json permissions.json sandbox.json hooks.json hooks agents commands skills"),
    ],
    format: "json",
    serversKey: "mcpServers",
    entry: plainEntry,
    // biome-ignore lint/suspicious/noTemplateCurlyInString: Cursor fills it in.
    rootArgument: () => "${workspaceFolder}",
    nextStep: "switch the server on in the MCP settings",
  },
  codex: {
    title: "Codex",
    project: { config: [".codex/config.toml"], rules: ["AGENTS.md"], overridingRules: ["AGENTS.override.md"] },
    user() {
      const folder = process.env.CODEX_HOME || join(homedir(), ".codex");
      const overridingRules = [join(folder, "AGENTS.override.md")];
      return { config: [join(folder, "config.toml")], rules: [join(folder, "AGENTS.md")], overridingRules };
    },
    settings: [".agents/skills", ".agents/plugins", ...inside(".codex", "hooks.json rules agents skills")],
    format: "toml",
    serversKey: "mcp_servers",
    entry: plainEntry,
    nextStep: "start a new session; a project's config counts once you trust the project",
  },
  vscode: {
    title: "VS Code",
    project: { config: [".vscode/mcp.json"], rules: [".github/copilot-instructions.md"] },
    user: () => ({ config: [join(applicationsFolder(), "Code", "User", "mcp.json")], rules: [] }),
    settings: [
      ".vscode/settings.json",
      ...inside(".github", "mcp.json lsp.json copilot hooks agents skills extensions"),
      ...inside(".copilot", "config.json settings.json mcp-config.json permissions-config.json hooks agents skills"),
    ],
    format: "json",
    serversKey: "servers",
    entry: (launch) => ({ type: "stdio", ...plainEntry(launch) }),
    nextStep: 'start the server from "MCP: List Servers"',
  },
  gemini: {
    title: "Gemini CLI",
    project: { config: [".gemini/settings.json"], rules: ["GEMINI.md"] },
    user() {
      const folder = join(process.env.GEMINI_CLI_HOME || homedir(), ".gemini");
      return { config: [join(folder, "settings.json")], rules: [join(folder, "GEMINI.md")] };
    },
    settings: [
      ".geminiignore",
      ...inside(".gemini", ".env system.md hooks policies agents commands skills extensions"),
    ],
    format: "json",
    serversKey: "mcpServers",
    entry: plainEntry,
    rejects: "byte order mark",
    nextStep: "start a new session in a folder that you trust",
  },
  opencode: {
    title: "opencode",
    project: { config: ["opencode.json", "opencode.jsonc"], rules: ["AGENTS.md", "CLAUDE.md"] },
    user() {
      const folder = join(configFolder(), "opencode");
      return {
        config: [join(folder, "opencode.json"), join(folder, "opencode.jsonc")],
        rules: [join(folder, "AGENTS.md"), join(homedir(), ".claude", "CLAUDE.md")],
      };
    },
    settings: inside(
      ".opencode",
      "package.json agent agents command commands mode modes plugin plugins skill skills tool tools",
    ),
    format: "json",
    serversKey: "mcp",
    entry: ({ command, args }) => ({ type: "local", command: [command, ...args] }),
    nextStep: "start a new session",
  },
  "claude-desktop": {
    title: "Claude Desktop",
    user: () => ({ config: [join(applicationsFolder(), "Claude", "claude_desktop_config.json")], rules: [] }),
    settings: ["claude_desktop_config.json"],
    format: "json",
    serversKey: "mcpServers",
    entry: plainEntry,
    rootArgument: (root) => root,
    nextStep: "quit it and start it again",
  },
};

/** An agent that could edit these could grant itself whatever its client withholds. */
export const CLIENT_SETTINGS = Object.values(CLIENTS).flatMap(({ project, settings }) => [
  ...(project?.config ?? []),
  ...settings,
]);

function inside(folder: string, names: string): string[] {
  return names.split(" ").map((name) => `${folder}/${name}`);
}

function configFolder(): string {
  return process.env.XDG_CONFIG_HOME || join(homedir(), ".config");
}

function applicationsFolder(): string {
  if (process.platform === "win32") return process.env.APPDATA || join(homedir(), "AppData", "Roaming");
  return process.platform === "darwin" ? join(homedir(), "Library", "Application Support") : configFolder();
}
