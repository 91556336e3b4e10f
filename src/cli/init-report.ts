import { isAbsolute } from "node:path";
import { CLIENTS } from "../clients/catalog";
import { CLIENT_IDS } from "../clients/ids";
import type { InitOutcome, InitRequest } from "../clients/init";
import type { InstalledClient } from "../clients/installed";
import { PLAIN_COMMAND } from "../clients/launch";
import { print, warn } from "./output";

const PART_NAMES = {
  server: "the server",
  rules: "the rules",
  hook: "the hook",
  lean: "the lean setup",
  approval: "the approval",
};

export function reportInit(action: InitRequest["action"], outcomes: readonly InitOutcome[]): void {
  if (action === "print") printConfigs(outcomes.filter(({ part }) => part !== "rules"));
  else if (action === "write") reportWritten(outcomes);
  else reportRemoved(outcomes.filter(({ changed }) => changed));
}

export function reportInstalled(installed: readonly InstalledClient[], inProject: boolean): void {
  if (installed.length === 0) {
    print(`No client was found. Run booster init CLIENT --write, with one of ${CLIENT_IDS.join(", ")}.`);
    return;
  }
  const width = Math.max(...installed.map(({ client }) => CLIENTS[client].title.length));
  print("To connect the clients that were found:");
  for (const { client, connected } of installed) {
    const { title, project } = CLIENTS[client];
    const scope = inProject ? "" : project ? " --global" : " --root FOLDER";
    print(`  ${title.padEnd(width)}  ${connected ? "already set up" : `booster init ${client} --write${scope}`}`);
  }
  print("Add --lean for the smallest bill, and --approve to let edits run unasked. booster doctor checks the result.");
}

/** A single config stands alone on stdout, so that it can be redirected into a file. */
function printConfigs(outcomes: readonly InitOutcome[]): void {
  const files = new Map(outcomes.map(({ client, path, text = "" }) => [`# ${CLIENTS[client].title}: ${path}`, text]));
  for (const [heading, text] of files) {
    (files.size === 1 ? warn : print)(heading);
    print(files.size === 1 ? text.trimEnd() : text);
  }
  for (const { note } of outcomes) if (note) warn(note);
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
  for (const { part, path, note } of outcomes) {
    print(`Removed ${PART_NAMES[part]} from ${path}${note ? `. ${note}` : ""}`);
  }
  if (outcomes.length === 0) print("There was nothing to remove.");
}
