import * as z from "zod/mini";
import { type ListedHit, listHit, renderHit } from "../context/listing";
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
    const [{ search }, index] = await Promise.all([import("../search/search"), project.index(scope.root)]);
    const { value, pending } = await index.read((snapshot) => search(snapshot, task, { limit, within: scope.path }));
    const data: SearchData = { hits: value.map(listHit), indexing: pending };
    if (budget !== undefined && value.length > 0) {
      data.hits = await (await import("../context/with-code")).withCode(scope.root, data.hits, task, budget);
      data.without_code = value.length - data.hits.filter(({ excerpts }) => excerpts).length;
    }
    return { ok: true, status: value.length > 0 ? "done" : "no-match", data };
  },
  render({ hits, without_code, indexing }, surface) {
    const lines = hits.map((hit) => renderHit(hit, surface === "cli"));
    if (hits.length === 0) lines.push("Nothing matches. Try other words, or a part of a name.");
    if (without_code)
      lines.push(`No code for ${count(without_code, "hit")}: raise the budget, or read a symbol by name.`);
    return [...lines, ...pendingNote(indexing)].join("\n").trimEnd();
  },
});
