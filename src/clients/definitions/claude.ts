import { homedir } from "node:os";
import { join } from "node:path";
import { type Client, inside, LEAN_AGENT, plainEntry } from "../client";
import { SERVER_NAME } from "../ids";

export const CLAUDE: Client = {
  title: "Claude Code",
  program: "claude",
  project: {
    config: [".mcp.json"],
    rules: ["AGENTS.md"],
    overridingRules: ["CLAUDE.md", ".claude/CLAUDE.md"],
    spareRules: { path: ".claude/rules/booster.md" },
    settings: ".claude/settings.json",
    leanPrompt: ".claude/agents/booster.md",
  },
  user() {
    const folder = process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude");
    return {
      config: [join(process.env.CLAUDE_CONFIG_DIR || homedir(), ".claude.json")],
      rules: [join(folder, "CLAUDE.md")],
      settings: join(folder, "settings.json"),
      leanPrompt: join(folder, "agents", "booster.md"),
    };
  },
  guarded: [".claude.json", ...inside(".claude", "settings.json settings.local.json hooks agents commands skills")],
  format: "json",
  serversKey: "mcpServers",
  entry: plainEntry,
  ownFields: { type: "stdio" },
  // It loads every tool, although the server marks the daily ones itself.
  obsoleteFields: ["alwaysLoad"],
  approval: { setting: { keys: ["permissions", "allow"], value: [`mcp__${SERVER_NAME}`] } },
  hasHook: true,
  lean: {
    keepsAllTools: true,
    frontMatter: (tools) => ({
      name: LEAN_AGENT,
      description: "The lean main agent. Not for delegation.",
      tools: ["Bash", "Read", "Write", ...tools.map((tool) => `mcp__${SERVER_NAME}__${tool}`)],
    }),
    settings: [{ keys: ["agent"], value: LEAN_AGENT }],
    note: () =>
      "You give up Claude Code's own prompt and every tool that this file does not list: " +
      "subagents, skills, plan mode's tools, the web and other MCP servers.",
  },
  rejects: "comments",
  nextStep: "start a new session, and approve the server if asked",
};
