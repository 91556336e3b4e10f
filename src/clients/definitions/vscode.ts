import { join } from "node:path";
import { APPROVED_BY_HAND, applicationsFolder, type Client, FEWER_TOOLS, plainEntry } from "../client";

export const VSCODE: Client = {
  title: "VS Code",
  program: "code",
  project: { config: [".vscode/mcp.json"], rules: [".github/copilot-instructions.md"] },
  user: () => ({ config: [join(applicationsFolder(), "Code", "User", "mcp.json")], rules: [] }),
  guarded: [".vscode/settings.json"],
  format: "json",
  serversKey: "servers",
  entry: (launch) => ({ type: "stdio", ...plainEntry(launch) }),
  approval: APPROVED_BY_HAND,
  lean: FEWER_TOOLS,
  nextStep: 'start the server from "MCP: List Servers"',
};
