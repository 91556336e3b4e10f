import * as z from "zod/mini";
import { refuse } from "../base/refusal";
import { locateScope, pendingNote } from "../project/scope";
import { renderReferences } from "../references/render";
import { count } from "../text/phrases";
import { described, wholeNumber } from "./arguments";
import { fromItsRoot, symbolArgument } from "./symbol-argument";
import { defineTool } from "./tool";

export const findReferences = defineTool({
  name: "find_references",
  summary: "A symbol's definitions, uses and calls, from the syntax tree.",
  readOnly: true,
  input: z.strictObject({
    symbol: symbolArgument,
    path: z.optional(described(z.string(), "Only uses in this folder or file")),
    offset: z.optional(described(wholeNumber(0), "Uses to skip")),
    depth: z.optional(described(wholeNumber(1), "2 adds callers of callers")),
  }),
  async run({ symbol, path, offset = 0, depth = 1 }, project) {
    const scope = locateScope(project, path);
    if (!scope.ok) return scope;
    const asked = await fromItsRoot(project, symbol);
    if (!asked.ok) return asked;
    const [{ references }, index] = await Promise.all([
      import("../references/report"),
      project.index(asked.root ?? scope.root),
    ]);
    const { value, pending } = await index.read((snapshot) =>
      references(snapshot, { symbol: asked.symbol, within: scope.path, offset, depth }),
    );
    if (offset > 0 && offset >= value.total_uses) {
      return refuse(
        "bad-argument",
        `${value.name} has only ${count(value.total_uses, "use")}.`,
        "Give a smaller offset.",
      );
    }
    const status = value.total_definitions + value.total_uses > 0 ? "done" : "no-match";
    return { ok: true, status, data: { ...value, indexing: pending } };
  },
  render: (data, surface) => [...renderReferences(data, surface), ...pendingNote(data.indexing)].join("\n"),
});
