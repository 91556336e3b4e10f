import * as z from "zod/mini";
import { type ListedHit, renderHit } from "../context/listing";
import type { Progress } from "../index/changes";
import { locateScope, pendingNote } from "../project/scope";
import { count } from "../text/phrases";
import { described, taskText, wholeNumber } from "./arguments";
import { defineTool } from "./tool";

const MAX_HITS = 100;
const MIN_BUDGET_TOKENS = 100;

export interface SearchData {
  hits: ListedHit[];
  /** With a budget: how many hits it had no room to show the code of, or to list at all. */
  without_code?: number;
  indexing?: Progress;
}

export const searchContext = defineTool({
  name: "search_context",
  summary: "Find code by identifier, plain words, error message or bug report.",
  readOnly: true,
  input: z.strictObject({
    task: described(taskText, "What to find"),
    limit: z._default(described(wholeNumber(1, MAX_HITS), "Most hits"), 10),
    path: z.optional(described(z.string(), "Only in this folder or file")),
    budget: z.optional(described(wholeNumber(MIN_BUDGET_TOKENS), "Add the best hits' code, up to this many tokens")),
  }),
  async run({ task, limit, path, budget }, project) {
    const scope = locateScope(project, path);
    if (!scope.ok) return scope;
    const model = await (await import("../embed/current-model")).currentModel();
    if (!model.ok) return model;
    const [{ searchHits }, index] = await Promise.all([import("../context/search-hits"), project.index(scope.root)]);
    const { value, pending } = await index.read((snapshot) =>
      searchHits(snapshot, { task, limit, within: scope.path, budget }),
    );
    return { ok: true, status: value.hits.length > 0 ? "done" : "no-match", data: { ...value, indexing: pending } };
  },
  render({ hits, without_code, indexing }, surface) {
    const lines = hits.map((hit) => renderHit(hit, surface === "cli"));
    if (hits.length === 0) lines.push("Nothing matches. Try other words, or a part of a name.");
    if (without_code)
      lines.push(`No code for ${count(without_code, "hit")}: raise the budget, or read a symbol by name.`);
    return [...lines, ...pendingNote(indexing)].join("\n").trimEnd();
  },
});
