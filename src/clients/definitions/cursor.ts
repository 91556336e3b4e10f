import { homedir } from "node:os";
import { join } from "node:path";
import { APPROVED_BY_HAND, type Client, FEWER_TOOLS, inside, plainEntry } from "../client";

export const CURSOR: Client = {
  title: "Cursor",
  program: "cursor",
  project: {
    config: [".cursor/mcp.json"],
    rules: ["AGENTS.md"],
    spareRules: { path: ".cursor/rules/booster.mdc", frontMatter: { alwaysApply: true } },
  },
  user: () => ({ config: [join(homedir(), ".cursor", "mcp.json")], rules: [] }),
  guarded: [
    ".cursorignore",
    ...inside(".cursor", "cli.json permissions.json sandbox.json hooks.json hooks agents commands skills"),
  ],
  format: "json",
  serversKey: "mcpServers",
  entry: plainEntry,
  // biome-ignore lint/suspicious/noTemplateCurlyInString: Cursor fills it in.
  rootArgument: () => "${workspaceFolder}",
  approval: APPROVED_BY_HAND,
  lean: FEWER_TOOLS,
  nextStep: "switch the server on in the MCP settings",
};
