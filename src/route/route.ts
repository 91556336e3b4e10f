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
  wording: {
    description: "it is worded as a look-up or a change to text",
    plain: "haiku",
    raised: "sonnet",
    wideFiles: 20,
  },
  mechanical: { description: "it is worded as a mechanical change", plain: "haiku", raised: "sonnet", wideFiles: 6 },
  routine: { description: "it is worded as routine work", plain: "sonnet", raised: "sonnet" },
  change: {
    description: "its wording shows neither a small change nor a hard one",
    plain: "sonnet",
    raised: "opus",
    wideFiles: 25,
  },
  hard: { description: "it is worded as design or deep diagnosis", plain: "opus", raised: "opus" },
};

/** The cheapest model that the kind of task, its subject and its reach allow. */
export function modelRoute(task: string, { files, symbol, word, likelyCode }: Reach): Route {
  const { kind, words } = kindOf(task);
  const { description, plain, raised, wideFiles = Infinity } = POLICIES[kind];
  const reasons = [words === "" ? description : `${description} ("${words}")`];
  const risks = risksIn([gistOf(task), ...files, symbol?.path ?? ""].join(" "), likelyCode);
  for (const risk of risks) reasons.push(`it names a matter of ${risk.subject} ("${risk.words}")`);
  if (files.length > 0) reasons.push(`it covers ${count(files.length, "file")}`);
  // A comment or a typo leaves a definition's callers alone.
  const usingFiles = symbol && kind !== "wording" ? symbol.usingFiles : 0;
  if (usingFiles > 0) reasons.push(`${symbol?.name} appears in ${count(usingFiles, "file")}`);
  const { holders = 0, schemas = 0 } = word ?? {};
  const amongThem = schemas > 0 ? `, with ${count(schemas, "schema")} among them` : "";
  if (holders > usingFiles || schemas > 0)
    reasons.push(`"${word?.text}" stands in ${count(holders, "file")}${amongThem}`);
  const isWide = Math.max(files.length, usingFiles, holders) >= wideFiles;
  return { model: risks.length > 0 || schemas > 0 || isWide ? raised : plain, reasons };
}
