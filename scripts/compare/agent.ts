import { existsSync, readFileSync } from "node:fs";
import * as z from "zod/mini";
import { SERVER_NAME } from "../../src/clients/ids";
import { readBill } from "../../src/ledger/bill/bill";
import { transcriptStores } from "../../src/ledger/bill/stores";
import type { Arm, Options } from "./options";
import { fromTemplate } from "./shell";

const amount = z.optional(z.number().check(z.gte(0)));
const REPORTED_USAGE = z.object({ turns: amount, tokens: amount, dollars: amount });

export type Usage = z.infer<typeof REPORTED_USAGE> & { calledBooster?: boolean; unpricedModels?: string[] };

/** Starts the client with the task on standard input. Its own web tools are off, so that it does not look the answer up. */
export function agentCommand({ client, model, command }: Options, arm: Arm, folder: string): string[] {
  if (command !== undefined) return fromTemplate(command);
  const chosen = model === undefined ? [] : ["--model", model];
  if (client === "claude") {
    // Named with a flag, the server needs no approval, and the first request waits for it.
    const server = arm === "plain" ? [] : ["--mcp-config=.mcp.json"];
    const rights = ["--permission-mode=acceptEdits", `--allowedTools=Bash,mcp__${SERVER_NAME}`];
    return ["claude", "--print", ...chosen, ...server, ...rights, "--disallowedTools=WebFetch,WebSearch"];
  }
  if (client !== "codex") throw new Error(`Say with --command how to start ${client}.`);
  const settings = [
    `projects={${JSON.stringify(folder)}={trust_level="trusted"}}`,
    "mcp_optional_startup_grace_ms=30000",
    'web_search="disabled"',
  ];
  return ["codex", "exec", ...chosen, "--sandbox=workspace-write", ...settings.flatMap((it) => ["-c", it]), "-"];
}

/** What the command wrote to `usageFile`, or else what the client's transcripts say of work in `folder`. */
export async function readUsage(folder: string, since: Date, usageFile: string): Promise<Usage | undefined> {
  if (existsSync(usageFile)) return reportedUsage(readFileSync(usageFile, "utf8"));
  const bill = await readBill(transcriptStores([folder]), { roots: [folder], since, model: "sonnet" });
  if (bill.groups.length === 0) return undefined;
  const sum = (key: "turns" | "tokens" | "dollars") => bill.groups.reduce((total, group) => total + group[key], 0);
  return {
    turns: sum("turns"),
    tokens: sum("tokens"),
    dollars: sum("dollars"),
    calledBooster: bill.groups.some(({ booster }) => booster),
    unpricedModels: bill.unpriced_models,
  };
}

function reportedUsage(text: string): Usage {
  try {
    return REPORTED_USAGE.parse(JSON.parse(text));
  } catch {
    throw new Error(`The command wrote ${JSON.stringify(text.slice(0, 200))} to {usage}. See --help for its form.`);
  }
}
