import { homedir } from "node:os";
import { join } from "node:path";
import { type Client, inside, plainEntry } from "../client";

export const CODEX: Client = {
  title: "Codex",
  program: "codex",
  project: {
    config: [".codex/config.toml"],
    rules: ["AGENTS.md"],
    overridingRules: ["AGENTS.override.md"],
    spareRules: { path: "CLAUDE.md", setting: { keys: ["project_doc_fallback_filenames"], value: ["CLAUDE.md"] } },
    leanPrompt: ".codex/booster.md",
  },
  user() {
    const folder = process.env.CODEX_HOME || join(homedir(), ".codex");
    return {
      config: [join(folder, "config.toml")],
      rules: [join(folder, "AGENTS.md")],
      overridingRules: [join(folder, "AGENTS.override.md")],
      leanPrompt: join(folder, "booster.md"),
    };
  },
  guarded: [...inside(".agents", "skills plugins"), ...inside(".codex", "booster.md hooks.json rules agents skills")],
  format: "toml",
  lacksVariables: true,
  serversKey: "mcp_servers",
  entry: plainEntry,
  // Without it, the tools are hidden behind a search step.
  ownFields: { omit_tools_from: ["deferred"] },
  defersByServer: true,
  approval: { fields: { default_tools_approval_mode: "approve" } },
  lean: {
    keepsAllTools: true,
    settings: [
      { keys: ["model_instructions_file"], value: "booster.md" },
      { keys: ["agents", "enabled"], value: false },
    ],
    note: () => "You give up Codex's own prompt, which its makers tune for each model, and subagents.",
  },
  nextStep: "start a new session; a project's config counts once you trust the project",
};
