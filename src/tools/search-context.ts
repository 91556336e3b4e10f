import * as z from "zod/mini";
import type { Progress } from "../index/changes";
import type { Signals } from "../search/weights";
import { type CodeSymbol, symbolLabel } from "../syntax/symbol";
import { described, taskText, wholeNumber } from "./arguments";
import { locateScope, pendingNote } from "./indexed";
import { defineTool } from "./tool";

const MAX_HITS = 100;

export interface SearchData {
  hits: (Omit<CodeSymbol, "parent"> & { path: string; score: number; signals: Partial<Signals> })[];
  indexing?: Progress;
}

export const searchContext = defineTool({
  name: "search_context",
  summary: "Find code by identifier, plain words, error message or bug report.",
  readOnly: true,
  input: z.strictObject({
    task: taskText,
    limit: z._default(wholeNumber(1, MAX_HITS), 10),
    path: z.optional(described(z.string(), "Only in this folder or file")),
  }),
  async run({ task, limit, path }, project) {
    const scope = locateScope(project, path);
    if (!scope.ok) return scope;
    const current = await (await import("../embed/current-model")).currentModel();
    if (!current.ok) return current;
    const [{ search }, index] = await Promise.all([import("../search/search"), project.index(scope.root)]);
    const { value, pending } = await index.read((snapshot) =>
      search(snapshot, task, { limit, model: current.model, within: scope.path }),
    );
    const hits = value.map(({ symbol: { parent: _, ...symbol }, ...hit }) => ({ ...hit, ...symbol }));
    const data: SearchData = { hits, indexing: pending };
    return { ok: true, status: hits.length > 0 ? "done" : "no-match", data };
  },
  render({ hits, indexing }, surface) {
    const lines = hits.map((hit) =>
      surface === "cli"
        ? `${hit.path}:${hit.line}  ${symbolLabel(hit)}  ${hit.signature}`
        : `${hit.path}:${hit.line} ${symbolLabel(hit)} — ${hit.signature}`,
    );
    return [...(lines.length > 0 ? lines : ["Nothing matches. Try other words."]), ...pendingNote(indexing)].join("\n");
  },
});
