import { describeRefusal } from "../../base/refusal";
import { currentModel } from "../../embed/current-model";
import { type IndexStatus, indexStatus } from "../../index/status";
import { count } from "../../text/phrases";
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
      const status = await indexStatus(index);
      if (index.unwritable) return fail(index.unwritable);
      if (args.json) printJson(status);
      else print(describe(status));
      return 0;
    }),
});

function describe({ files, symbols, added, changed, removed, ...omissions }: IndexStatus): string {
  return [
    `Indexed ${count(files, "file")}, ${count(symbols, "symbol")}.`,
    added + changed + removed === 0 ? "Nothing changed." : `${added} added, ${changed} changed, ${removed} removed.`,
    ...describeOmissions(omissions),
    ...(files === 0 ? [NO_FILES] : []),
  ].join("\n");
}
