import { renderUsage } from "citty";
import { COMMANDS } from "./catalog";
import type { Command } from "./command";
import { ROOT_FLAG } from "./parse-call";

const META = { name: "booster", description: "Hands coding agents only the code they need, and applies their edits" };

export async function overview(): Promise<string> {
  const entries = await Promise.all(
    Object.entries(COMMANDS).map(async ([name, load]) => [name, { meta: { description: (await load()).summary } }]),
  );
  return tidy(await renderUsage({ meta: META, subCommands: Object.fromEntries(entries) }));
}

export async function commandHelp(name: string, command: Command): Promise<string> {
  const meta = { name, description: command.summary };
  const usage = await renderUsage({ meta, args: { ...command.args, ...ROOT_FLAG } }, { meta: META });
  return tidy(`${usage}\nEXAMPLES\n\n${command.examples.map((example) => `  ${example}`).join("\n")}`);
}

function tidy(usage: string): string {
  return usage.replace(/ +(\S\[39m)?$/gm, "$1");
}
