import { currentModel } from "../../embed/current-model";
import { indexStatus } from "../../index/status";
import { count } from "../../text/phrases";
import { describeRefusal } from "../../text/refusal";
import { recoverEdits } from "../../workspace/writer/recover";
import { defineCommand, JSON_FLAG, withProject } from "../command";
import { describeOmissions } from "../index-account";
import { fail, print, printJson, warn } from "../output";

const NO_FILES =
  "If there are files here, check the root, and whether .gitignore or .boosterignore leaves them all out.";

export const indexCommand = defineCommand({
  summary: "Bring the index up to date. Other commands do this themselves.",
  examples: ["booster index", "booster index --root ~/code/shop --json"],
  args: JSON_FLAG,
  run: ({ args }) =>
    withProject(args.root, async (project) => {
      const recovered = await recoverEdits(project.root);
      if (!recovered.ok) warn(`booster: an interrupted edit is not settled. ${describeRefusal(recovered)}`);
      const model = await currentModel();
      if (!model.ok) return fail(model);
      const index = await project.index();
      const { added, changed, removed, parsed } = await index.refresh();
      if (index.unwritable) return fail(index.unwritable);
      const { files, symbols, ...omissions } = await indexStatus(index);
      if (args.json) {
        printJson({ files, symbols, added, changed, removed, parsed, ...omissions });
        return 0;
      }
      const news =
        added + changed + removed === 0
          ? "Nothing changed."
          : `${added} added, ${changed} changed, ${removed} removed.`;
      print(
        [
          `Indexed ${count(files, "file")}, ${count(symbols, "symbol")}.`,
          news,
          ...describeOmissions(omissions),
          ...(files === 0 ? [NO_FILES] : []),
        ].join("\n"),
      );
      return 0;
    }),
});
