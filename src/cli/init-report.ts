import { isAbsolute } from "node:path";
import { CLIENTS } from "../clients/catalog";
import type { InitOutcome, InitRequest } from "../clients/init";
import { PLAIN_COMMAND } from "../clients/launch";
import { print, warn } from "./output";

const PART_NAMES = { server: "the server", rules: "the rules", hook: "the hook" };

export function reportInit(action: InitRequest["action"], outcomes: readonly InitOutcome[]): void {
  if (action === "print") printConfigs(outcomes.filter(({ part }) => part !== "rules"));
  else if (action === "write") reportWritten(outcomes);
  else reportRemoved(outcomes.filter(({ changed }) => changed));
}

/** A single config stands alone on stdout, so that it can be redirected into a file. */
function printConfigs(outcomes: readonly InitOutcome[]): void {
  for (const { client, path, text = "" } of outcomes) {
    (outcomes.length === 1 ? warn : print)(`# ${CLIENTS[client].title}: ${path}`);
    print(outcomes.length === 1 ? text.trimEnd() : text);
  }
  warn("Nothing was written. --write merges this in and adds a few lines of rules.");
}

function reportWritten(outcomes: readonly InitOutcome[]): void {
  for (const [id, own] of Map.groupBy(outcomes, ({ client }) => client)) {
    print(CLIENTS[id].title);
    for (const { part, path, changed, note } of own) {
      const deed = changed ? `Wrote ${PART_NAMES[part]} to ${path}` : `${path} already has ${PART_NAMES[part]}`;
      print(`  ${deed}${note ? `. ${note}` : ""}`);
    }
    if (own.some(({ changed }) => changed)) print(`  Next: ${CLIENTS[id].nextStep}.`);
  }
  if (outcomes.some(({ path }) => !isAbsolute(path)) && Bun.which(PLAIN_COMMAND) === null) {
    warn("booster is not on PATH, so clients cannot start it. Add its folder to PATH, or use --global.");
  }
}

function reportRemoved(outcomes: readonly InitOutcome[]): void {
  for (const { part, path } of outcomes) print(`Removed ${PART_NAMES[part]} from ${path}`);
  if (outcomes.length === 0) print("There was nothing to remove.");
}
