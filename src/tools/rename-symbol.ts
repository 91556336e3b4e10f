import * as z from "zod/mini";
import { renderRename } from "../rename/report";
import { described } from "./arguments";
import { fromItsRoot, symbolArgument } from "./symbol-argument";
import { defineTool } from "./tool";

export const renameSymbol = defineTool({
  name: "rename_symbol",
  summary:
    "Rename a symbol with its uses, imports and overrides, following types. Lists what it leaves; refuses a clash.",
  readOnly: false,
  input: z.strictObject({
    symbol: symbolArgument,
    new_name: described(z.string().check(z.maxLength(200)), "Without a qualifier"),
    comments: described(z.optional(z.boolean()), "Also in comments, docs and test titles"),
    dry_run: described(z.optional(z.boolean()), "List the lines and write nothing"),
    unsure: described(z.optional(z.enum(["rename", "leave"])), "rename or leave the places that a refusal listed"),
  }),
  async run({ symbol, new_name, comments, dry_run = false, unsure }, project) {
    const asked = await fromItsRoot(project, symbol);
    if (!asked.ok) return asked;
    const { rename } = await import("../rename/rename");
    return rename(
      project,
      asked.root ?? project.root,
      { symbol: asked.symbol, newName: new_name.trim(), unsure, comments },
      dry_run,
    );
  },
  render: renderRename,
});
