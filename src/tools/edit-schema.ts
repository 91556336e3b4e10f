import * as z from "zod/mini";
import { MAX_BATCH_EDITS } from "../base/limits";
import { described } from "./arguments";

const optionalText = z.optional(z.string());
const optionalSwitch = z.optional(z.boolean());

/** The fields of a batch's edits go undescribed: the tool list is sent on every turn, and `edit_file` explains them. */
const fields = {
  target_filepath: z.string(),
  code_edit: z.string(),
  instructions: optionalText,
  language: optionalText,
  base: optionalText,
  create: optionalSwitch,
  all: optionalSwitch,
  dry_run: optionalSwitch,
  allow_syntax_errors: optionalSwitch,
};

export const dryRun = described(z.optional(z.boolean()), "Show the diff and write nothing");

export const editInput = z.strictObject({
  ...fields,
  target_filepath: described(z.string(), "Path"),
  language: described(z.optional(z.string()), "If the path does not tell"),
  dry_run: dryRun,
  allow_syntax_errors: described(z.optional(z.boolean()), "Apply it even if it adds one"),
  code_edit: described(
    z.string(),
    "Changed lines with a little context and `// ... existing code ...` for gaps; or a whole definition, " +
      "SEARCH/REPLACE blocks (part of a line will do), a diff or a patch",
  ),
  instructions: described(z.optional(z.string()), "What the edit does"),
  base: described(z.optional(z.string()), "Refuse unless the file still has this hash"),
  create: described(z.optional(z.boolean()), "Make a new file"),
  all: described(z.optional(z.boolean()), "Replace every match of a SEARCH block"),
});

export const batchInput = z.strictObject({
  edits: z
    .array(z.strictObject(fields))
    .check(
      z.refine((edits) => edits.length > 0, "is empty"),
      z.refine((edits) => edits.length <= MAX_BATCH_EDITS, `has more than the limit of ${MAX_BATCH_EDITS} edits`),
    )
    .check(z.describe("Each as for edit_file")),
  dry_run: dryRun,
});

export const markdownInput = z.strictObject({
  markdown: described(z.string(), "Text with the fences"),
  dry_run: dryRun,
});
