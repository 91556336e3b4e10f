// What must hold in a real client after `booster init --write`.
import { join } from "node:path";
import { LEAN_PROMPT } from "../../src/clients/lean-prompt";
import { RULES } from "../../src/clients/rules";
import { TOOLS } from "../../src/tools/catalog";
import type { Program } from "./programs";
import type { ToolCall } from "./protocols";

export const CODE = Array.from({ length: 200 }, (_, n) => `def step_${n}():\n    return ${n}\n\n\n`).join("");
export const EDIT = { target_filepath: "steps.py", code_edit: "def step_0():\n    return 'edited'\n" };
const USERS_RULE = "Be kind to reviewers.";

interface Seen {
  /** The first request and the last. */
  first: string;
  last: string;
  isEdited: boolean;
  offers(tool: string): boolean;
}

export interface Check {
  title: string;
  /** The clients that it is for, if not all. */
  only?: string[];
  flags: string[];
  files?: Record<string, string>;
  /** Runs the client without booster on PATH. */
  withoutBooster?: true;
  /** The stand-in's turns: by default, one edit. */
  turns?(program: Program, project: string): ToolCall[];
  holds(seen: Seen): boolean;
}

export const quotes = (request: string, text: string) => request.includes(text.split("\n")[0] ?? "");
const readWhole = ({ id }: Program, project: string): ToolCall => {
  const path = join(project, "steps.py");
  return id === "claude" ? { name: "Read", input: { file_path: path } } : { name: "view", input: { path } };
};

export const CHECKS: Check[] = [
  {
    title: "offers the daily tools, reads the rules, and edits once approved",
    flags: ["--approve"],
    holds: ({ first, offers, isEdited }) =>
      isEdited && quotes(first, RULES) && TOOLS.every(({ name, daily }) => !daily || offers(name)),
  },
  {
    title: "does not edit unapproved",
    only: ["claude", "codex", "copilot", "gemini"],
    flags: [],
    holds: ({ first, isEdited }) => first !== "" && !isEdited,
  },
  {
    title: "defers the rarer tools, and can still call them",
    only: ["claude", "codex"],
    flags: ["--approve"],
    turns: ({ id, toolPrefix }) => {
      const name = `${id === "codex" ? "mcp__agent_booster_rest__" : toolPrefix}get_symbols`;
      const search = id === "claude" ? [{ name: "ToolSearch", input: { query: `select:${name}` } }] : [];
      return [...search, { name, input: { file: "steps.py" } }];
    },
    holds: ({ last, offers }) => !offers("get_symbols") && last.includes("step_7"),
  },
  ...[[], ["--global"]].map(
    (scope): Check => ({
      title: "runs lean, with the rules, and edits",
      flags: ["--lean", "--approve", ...scope],
      holds: ({ first, offers, isEdited }) =>
        isEdited && quotes(first, LEAN_PROMPT) && quotes(first, RULES) && !offers("route_model"),
    }),
  ),
  ...["CLAUDE.md", "../CLAUDE.md"].map(
    (path): Check => ({
      title: `reads the rules and the user's ${path}`,
      only: path === "CLAUDE.md" ? ["claude", "codex", "copilot", "opencode"] : ["claude"],
      flags: [],
      files: { [path]: USERS_RULE },
      holds: ({ first }) => quotes(first, RULES) && quotes(first, USERS_RULE),
    }),
  ),
  {
    title: "gets an outline from the hook, then the file",
    only: ["claude"],
    flags: ["--hook"],
    turns: (program, project) => [readWhole(program, project), readWhole(program, project)],
    holds: ({ last }) => /here is its outline.*return 199/.test(last),
  },
  {
    title: "reads on where the hook finds no booster",
    only: ["claude", "copilot"],
    flags: ["--hook"],
    withoutBooster: true,
    turns: (program, project) => [readWhole(program, project)],
    holds: ({ last }) => last.includes("return 199"),
  },
];
