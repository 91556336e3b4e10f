import { isScriptPath } from "../patterns/dialects";
import { readTask } from "../patterns/task";
import { count } from "../text/phrases";
import { gistOf, type Kind, kindOf } from "./kind";
import type { Reach } from "./reach";
import { risksIn } from "./risk";

export interface Route {
  model: "booster" | "haiku" | "sonnet" | "opus";
  reasons: string[];
}

interface Policy {
  description: string;
  /** The model that the kind needs, and the one it needs on a risky subject or when it reaches `wideFiles` files. */
  plain: Route["model"];
  raised: Route["model"];
  wideFiles?: number;
}

const POLICIES: Record<Kind, Policy> = {
  wording: { description: "it changes no logic", plain: "haiku", raised: "sonnet", wideFiles: 20 },
  mechanical: { description: "it is a mechanical change", plain: "haiku", raised: "sonnet", wideFiles: 6 },
  routine: { description: "it is routine work", plain: "sonnet", raised: "sonnet" },
  change: { description: "it is an ordinary change", plain: "sonnet", raised: "opus", wideFiles: 25 },
  hard: { description: "it needs design or deep diagnosis", plain: "opus", raised: "opus" },
};

/** The route for a task that a rewrite pattern can do, if it is one. */
export function patternRoute(task: string, givenPaths: readonly string[]): Route | undefined {
  const read = readTask(task);
  if (!read.ok || givenPaths.some((path) => /[^/]\.\w+$/.test(path) && !isScriptPath(path))) return undefined;
  return { model: "booster", reasons: [`apply_pattern can do it with no model: the ${read.pattern} pattern`] };
}

/** The cheapest model that the kind of task, its subject and its reach allow. */
export function modelRoute(task: string, { files, symbol }: Reach): Route {
  const { kind, words } = kindOf(task);
  const { description, plain, raised, wideFiles = Infinity } = POLICIES[kind];
  const reasons = [words === "" ? description : `${description} ("${words}")`];
  const risks = risksIn([gistOf(task), ...files, symbol?.path ?? ""].join(" "));
  for (const risk of risks) reasons.push(`it touches ${risk.subject} ("${risk.words}")`);
  if (files.length > 0) reasons.push(`it covers ${count(files.length, "file")}`);
  // A comment or a typo leaves a definition's callers alone.
  const usingFiles = symbol && kind !== "wording" ? symbol.usingFiles : 0;
  if (usingFiles > 0) reasons.push(`${symbol?.name} appears in ${count(usingFiles, "file")}`);
  const isWide = Math.max(files.length, usingFiles) >= wideFiles;
  return { model: risks.length > 0 || isWide ? raised : plain, reasons };
}
