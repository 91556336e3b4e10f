import { homedir } from "node:os";
import { join } from "node:path";
import type { Fields, Setting } from "./config-format";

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
  /** Where the rules go when AGENTS.md would be skipped, or would hide a CLAUDE.md. */
  spareRules?: { path: string; frontMatter?: Fields; setting?: Setting };
  /** The file for hooks and other settings, when that is not the config. */
  settings?: string;
  leanPrompt?: string;
}

/** How a client is made to send less with every request. */
export interface LeanSetup {
  /** Without it, the server is told to offer only the lean tools. */
  keepsAllTools?: true;
  frontMatter?(tools: readonly string[]): Fields;
  settings?: Setting[];
  /** What the user gives up, and how to start the lean agent if it is not the default. */
  note(promptPath: string): string;
}

export interface Client {
  title: string;
  /** The program, as it is named on PATH. */
  program?: string;
  /** Relative to the root. */
  project?: ClientFiles;
  user(): ClientFiles;
  /** Beside its project config: the settings, hooks, agents, skills and tools that say what it runs or allows. */
  guarded: string[];
  format: "json" | "toml";
  /** It reads every file of `config`, and not only the first. */
  mergesConfigs?: true;
  /** It passes `${NAME}` in a command line on as it stands. */
  lacksVariables?: true;
  serversKey: string;
  entry(launch: Launch): Fields;
  /** What the entry holds beside its command line. Where two clients share an entry, each is known by these. */
  ownFields?: Fields;
  /** Fields that the first release wrote, and that now stand in the way. */
  obsoleteFields?: string[];
  /** It defers whole servers only, so the tools beyond the daily ones get an entry of their own. */
  defersByServer?: true;
  /** What to pass as `--root`, for a client that does not start servers in the project. */
  rootArgument?(root: string): string;
  /** What lets the tools run unasked: fields of the entry, a setting, or else what to tell the user. */
  approval: { fields?: Fields; setting?: Setting; note?: string };
  hasHook?: true;
  lean: LeanSetup;
  /** What the client rejects in a config, although its format allows it. */
  rejects?: "comments" | "byte order mark";
  /** What the user has to do before the client picks the server up. */
  nextStep: string;
}

/** The name of the lean agent, in the clients that have agents. */
export const LEAN_AGENT = "booster";

/** For a client whose prompt cannot be replaced. */
export const FEWER_TOOLS: LeanSetup = {
  note: () => "You give up booster's rarer tools. The client's own prompt stays, since it cannot be replaced.",
};

export const APPROVED_BY_HAND = { note: "No file approves its tools: allow them for good when it first asks." };

export const plainEntry = ({ command, args }: Launch): Fields => ({ command, args });

export function inside(folder: string, names: string): string[] {
  return names.split(" ").map((name) => `${folder}/${name}`);
}

export function configFolder(): string {
  return process.env.XDG_CONFIG_HOME || join(homedir(), ".config");
}

export function applicationsFolder(): string {
  if (process.platform === "win32") return process.env.APPDATA || join(homedir(), "AppData", "Roaming");
  return process.platform === "darwin" ? join(homedir(), "Library", "Application Support") : configFolder();
}
