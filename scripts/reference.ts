// Writes docs/reference.md from the definitions of the commands and tools: bun scripts/reference.ts
import { join } from "node:path";
import type { ArgDef } from "citty";
import { PROJECT_FOLDER } from "./assets/embed";
import { prepareAssets } from "./assets/prepare";

export const REFERENCE_FILE = join(PROJECT_FOLDER, "docs/reference.md");

const INTRODUCTION = `# Reference

\`bun scripts/reference.ts\` writes this page from the definitions in the source.

Every command takes \`--root FOLDER\`, and \`--help\` explains its arguments with examples.
Results go to standard output; progress, on a terminal only, and
warnings go to standard error. The exit code is 0 when it is done, 1 for no match or a refusal, and 2 for a wrong call or
a failure. A path may be absolute, or relative to the root or the current folder. Each command's \`--json\` shape is on its
page of the manual, which the [README](../README.md#manual) lists.

| Variable | Does |
| --- | --- |
| \`BOOSTER_HOME\` | Names the folder of the [savings ledger](savings.md) |
| \`BOOSTER_MODEL\` | Names a folder with [another embedding model](search.md#the-model) |
| \`NO_COLOR\` | Turns colours off |`;

const TOOLS_INTRODUCTION = `## MCP tools

\`booster serve\` speaks MCP on standard input and output, as \`agent-booster\`. Replies are text.
A refusal or a bad argument is a result with \`isError\` that names the cause and the next step.`;

export async function renderReference(): Promise<string> {
  const { COMMANDS } = await import("../src/cli/catalog");
  const { TOOLS } = await import("../src/tools/catalog");
  const { inputSchema } = await import("../src/tools/arguments");
  const commands = Object.entries(COMMANDS).map(async ([name, load]) => {
    const { summary, args } = await load();
    const usage = Object.entries(args).map(([key, definition]) => usageOf(key, definition));
    return `- \`${["booster", name, ...usage].join(" ")}\`: ${summary}`;
  });
  const tools = TOOLS.map(({ name, summary, readOnly, aliases = [], input }) => {
    const { properties, required = [] } = inputSchema(input);
    const names = Object.keys(properties).map((key) => (required.includes(key) ? key : `${key}?`));
    const notes = [...(readOnly ? [] : ["It writes."]), ...aliases.map((alias) => `It also answers to \`${alias}\`.`)];
    return `- \`${name}(${names.join(", ")})\`: ${[summary, ...notes].join(" ")}`;
  });
  const commandList = (await Promise.all(commands)).join("\n");
  return `${[INTRODUCTION, "## Commands", commandList, TOOLS_INTRODUCTION, tools.join("\n")].join("\n\n")}\n`;
}

function usageOf(name: string, { type, valueHint, ...rest }: ArgDef): string {
  if (type === "positional") return rest.required === false ? `[${name.toUpperCase()}]` : name.toUpperCase();
  if (type === "boolean") return `[--${name}]`;
  return `[--${name} ${"options" in rest && rest.options ? rest.options.join("|") : (valueHint ?? name).toUpperCase()}]`;
}

if (import.meta.main) {
  await prepareAssets();
  await Bun.write(REFERENCE_FILE, await renderReference());
}
