import { isAbsolute } from "node:path";
import * as z from "zod/mini";
import { type Result, refuse } from "../base/refusal";
import type { Project } from "../project/project";
import { locateScope, pendingNote } from "../project/scope";
import { renderReferences } from "../references/render";
import { count } from "../text/phrases";
import { locate } from "../workspace/place";
import { described, wholeNumber } from "./arguments";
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
    const asked = await fromItsRoot(project, symbol);
    if (!asked.ok) return asked;
    const [{ references }, index] = await Promise.all([
      import("../references/report"),
      project.index(asked.root ?? scope.root),
    ]);
    const { value, pending } = await index.read((snapshot) => references(snapshot, asked.symbol, scope.path, offset));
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

/** A symbol that is given with an absolute path goes by its path from the root of its worktree. */
async function fromItsRoot(project: Project, symbol: string): Promise<Result<{ symbol: string; root?: string }>> {
  const split = (await import("../references/targets")).splitAtFile(symbol);
  if (!split || !isAbsolute(split.file)) return { ok: true, symbol };
  const place = locate(project.root, split.file);
  return place.ok ? { ok: true, symbol: `${place.path}:${split.rest}`, root: place.root } : place;
}
