import { homedir } from "node:os";
import { join } from "node:path";
import { type Client, configFolder, inside, LEAN_AGENT } from "../client";

export const OPENCODE: Client = {
  title: "opencode",
  program: "opencode",
  project: {
    config: ["opencode.json", "opencode.jsonc"],
    rules: ["AGENTS.md", "CLAUDE.md"],
    leanPrompt: ".opencode/agents/booster.md",
  },
  user() {
    const folder = join(configFolder(), "opencode");
    return {
      config: [join(folder, "opencode.json"), join(folder, "opencode.jsonc")],
      rules: [join(folder, "AGENTS.md"), join(homedir(), ".claude", "CLAUDE.md")],
      leanPrompt: join(folder, "agents", "booster.md"),
    };
  },
  guarded: inside(
    ".opencode",
    "package.json agent agents command commands mode modes plugin plugins skill skills tool tools",
  ),
  format: "json",
  mergesConfigs: true,
  serversKey: "mcp",
  entry: ({ command, args }) => ({ type: "local", command: [command, ...args] }),
  approval: { note: "It runs MCP tools unasked already, unless your permission settings say otherwise." },
  lean: {
    frontMatter: () => ({
      description: "The lean main agent.",
      mode: "primary",
      permission: { task: "deny", todowrite: "deny", skill: "deny", webfetch: "deny", glob: "deny", grep: "deny" },
    }),
    settings: [{ keys: ["default_agent"], value: LEAN_AGENT }],
    note: () =>
      "You give up opencode's own prompt, subagents, skills, to-do lists, the web, grep and glob, " +
      "and booster's rarer tools. Its build agent stays on offer.",
  },
  nextStep: "start a new session",
};
