import * as z from "zod/mini";
import { renderPatternReport } from "../apply/patterns/report";
import { PATTERN_NAMES } from "../patterns/names";
import { described, taskText } from "./arguments";
import { dryRun } from "./edit-schema";
import { defineTool } from "./tool";

const input = z.strictObject({
  pattern: described(z.optional(z.enum(PATTERN_NAMES)), "The rewrite"),
  task: described(z.optional(taskText), "Or the pattern and files in plain words"),
  files: described(z.optional(z.array(z.string())), "Files, folders or globs"),
  dry_run: dryRun,
});

export const applyPattern = defineTool({
  name: "apply_pattern",
  summary: "Rewrite JS/TS mechanically, keeping behaviour. Lists the unsafe sites that it left.",
  readOnly: false,
  input,
  async run(input, project) {
    const { runPattern } = await import("../apply/patterns/run-pattern");
    return runPattern(project, input);
  },
  render: renderPatternReport,
});
