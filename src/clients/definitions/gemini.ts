import { homedir } from "node:os";
import { join } from "node:path";
import { type Client, inside, plainEntry } from "../client";

export const GEMINI: Client = {
  title: "Gemini CLI",
  program: "gemini",
  project: { config: [".gemini/settings.json"], rules: ["GEMINI.md"], leanPrompt: ".gemini/booster.md" },
  user() {
    const folder = join(process.env.GEMINI_CLI_HOME || homedir(), ".gemini");
    return {
      config: [join(folder, "settings.json")],
      rules: [join(folder, "GEMINI.md")],
      leanPrompt: join(folder, "booster.md"),
    };
  },
  guarded: [
    ".geminiignore",
    ...inside(".gemini", ".env booster.md system.md hooks policies agents commands skills extensions"),
  ],
  format: "json",
  serversKey: "mcpServers",
  entry: plainEntry,
  approval: { fields: { trust: true } },
  lean: {
    note: (prompt) =>
      `Set GEMINI_SYSTEM_MD to ${prompt} to use it. You give up Gemini CLI's own prompt and booster's rarer tools.`,
  },
  rejects: "byte order mark",
  nextStep: "start a new session in a folder that you trust",
};
