import { renderReport } from "../apply/edits/reply";
import { batchInput } from "./edit-schema";
import { defineTool } from "./tool";

export const batchEdit = defineTool({
  name: "batch_edit",
  aliases: ["agent_booster_batch_edit"],
  summary: "Apply several edit_file edits in order, all or nothing.",
  readOnly: false,
  daily: true,
  input: batchInput,
  async run({ edits, dry_run }, project) {
    const { applyEdits } = await import("../apply/edits/apply-edits");
    // A batch cannot be written in part, so one edit that asks for a dry run makes it one.
    const dryRun = dry_run === true || edits.some((edit) => edit.dry_run);
    return { ok: true, ...(await applyEdits(project, edits, dryRun)) };
  },
  render: renderReport,
});
