import { homedir } from "node:os";
import { join } from "node:path";
import { type Client, inside, LEAN_AGENT, plainEntry } from "../client";
import { SERVER_NAME } from "../ids";

export const COPILOT: Client = {
  title: "Copilot CLI",
  program: "copilot",
  project: {
    config: [".mcp.json", ".github/mcp.json"],
    rules: [".github/copilot-instructions.md"],
    // It reads these as well, so one that other clients use spares it a second block.
    overridingRules: ["AGENTS.md", "CLAUDE.md"],
    leanPrompt: ".github/agents/booster.agent.md",
  },
  user() {
    const folder = process.env.COPILOT_HOME || join(homedir(), ".copilot");
    return {
      config: [join(folder, "mcp-config.json")],
      rules: [join(folder, "copilot-instructions.md")],
      leanPrompt: join(folder, "agents", "booster.agent.md"),
    };
  },
  guarded: [
    ...inside(".github", "lsp.json copilot hooks agents skills extensions"),
    ...inside(".copilot", "config.json settings.json mcp-config.json permissions-config.json hooks agents skills"),
  ],
  format: "json",
  serversKey: "mcpServers",
  entry: plainEntry,
  // From 30 tools in all, it would hide every one of booster's behind a search step.
  ownFields: { deferTools: "never" },
  approval: { note: `No file approves its tools: start it with --allow-tool=${SERVER_NAME}.` },
  lean: {
    keepsAllTools: true,
    frontMatter: (tools) => ({
      name: LEAN_AGENT,
      description: "The lean main agent. Not for delegation.",
      tools: ["execute", "read", "create", ...tools.map((tool) => `${SERVER_NAME}/${tool}`)],
    }),
    note: () =>
      `Start it with copilot --agent ${LEAN_AGENT}. You give up the tools that this file does not list, ` +
      "such as subagents, the web and other MCP servers.",
  },
  nextStep: "start a new session in a folder that you trust",
};
