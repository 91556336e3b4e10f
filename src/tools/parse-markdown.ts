import { renderReport } from "../apply/edits/reply";
import { markdownInput } from "./edit-schema";
import { defineTool } from "./tool";

export const parseMarkdown = defineTool({
  name: "parse_markdown",
  aliases: ["agent_booster_parse_markdown"],
  summary: "Apply, as one batch, the code fences opened with ```lang filepath=PATH instruction=TEXT.",
  readOnly: false,
  input: markdownInput,
  async run({ markdown, dry_run }, project) {
    const found = (await import("../edit/markdown")).fencedEdits(markdown);
    if (!found.ok) return found;
    const edits = found.edits.map(({ path, text, ...rest }) => ({ target_filepath: path, code_edit: text, ...rest }));
    const { applyEdits } = await import("../apply/edits/apply-edits");
    return { ok: true, ...(await applyEdits(project, edits, dry_run === true)) };
  },
  render: renderReport,
});
