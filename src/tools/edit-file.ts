import { renderReport } from "../apply/edits/reply";
import { editInput } from "./edit-schema";
import { defineTool } from "./tool";

export const editFile = defineTool({
  name: "edit_file",
  aliases: ["agent_booster_edit_file"],
  summary: "Apply a short edit to a file. If unsure, changes nothing and shows the candidate places.",
  readOnly: false,
  daily: true,
  input: editInput,
  async run(input, project) {
    const { applyEdit } = await import("../apply/edits/apply-edits");
    return { ok: true, ...(await applyEdit(project, input)) };
  },
  render: renderReport,
});
