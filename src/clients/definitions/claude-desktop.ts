import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { APPROVED_BY_HAND, applicationsFolder, type Client, FEWER_TOOLS, plainEntry } from "../client";

const CONFIG = "claude_desktop_config.json";

export const CLAUDE_DESKTOP: Client = {
  title: "Claude Desktop",
  user: () => ({
    config: [...packagedFolders(), applicationsFolder()].map((folder) => join(folder, "Claude", CONFIG)),
    rules: [],
  }),
  guarded: [CONFIG],
  format: "json",
  lacksVariables: true,
  serversKey: "mcpServers",
  entry: plainEntry,
  rootArgument: (root) => root,
  approval: APPROVED_BY_HAND,
  lean: FEWER_TOOLS,
  nextStep: "quit it and start it again",
};

/** Windows gives a program from an MSIX package an applications' folder of its own, which it reads first. */
function packagedFolders(): string[] {
  const packages = process.env.LOCALAPPDATA && join(process.env.LOCALAPPDATA, "Packages");
  if (!packages || !existsSync(packages)) return [];
  const names = readdirSync(packages).filter((name) => name.startsWith("Claude_"));
  return names.sort().map((name) => join(packages, name, "LocalCache", "Roaming"));
}
