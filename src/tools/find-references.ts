import * as z from "zod/mini";
import { renderReferences } from "../context/references/render";
import { count } from "../text/phrases";
import { refuse } from "../text/refusal";
import { described, wholeNumber } from "./arguments";
import { locateScope, pendingNote } from "./indexed";
import { defineTool } from "./tool";

const MAX_SYMBOL_CHARACTERS = 1_000;

export const findReferences = defineTool({
  name: "find_references",
  summary: "A symbol's definitions, uses and calls, from the syntax tree.",
  readOnly: true,
  input: z.strictObject({
    symbol: described(
      z.string().check(
        z.refine((text) => text.trim() !== "", "is empty"),
        z.refine((text) => text.length <= MAX_SYMBOL_CHARACTERS, `is longer than ${MAX_SYMBOL_CHARACTERS} characters`),
      ),
      "total, Cart.total or cart.py:total",
    ),
    path: z.optional(described(z.string(), "Only uses in this folder or file")),
    offset: z.optional(described(wholeNumber(0), "Uses to skip")),
  }),
  async run({ symbol, path, offset = 0 }, project) {
    const scope = locateScope(project, path);
    if (!scope.ok) return scope;
    const [{ references }, index] = await Promise.all([
      import("../context/references/report"),
      project.index(scope.root),
    ]);
    const { value, pending } = await index.read((snapshot) => references(snapshot, symbol, scope.path, offset));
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
