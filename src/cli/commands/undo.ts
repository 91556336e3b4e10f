import { join } from "node:path";
import { describeRefusal } from "../../base/refusal";
import type { Change } from "../../workspace/writer/change";
import { defineCommand, JSON_FLAG, withProject } from "../command";
import { print, printJson, warn } from "../output";
import { exitCodeFor } from "../write-exit";

export const undoCommand = defineCommand({
  summary: "Take back the last edit or batch, unless its files have changed since.",
  examples: ["booster undo", "booster undo --dry-run"],
  args: { "dry-run": { type: "boolean", description: "Print a diff and write nothing" }, ...JSON_FLAG },
  run: ({ args }) =>
    withProject(args.root, async ({ root }) => {
      const dryRun = args["dry-run"] === true;
      const undone = await (await import("../../workspace/writer/undo")).undoLastEdit(root, dryRun);
      if (!undone.ok) {
        if (args.json) printJson({ success: false, code: undone.code, reason: describeRefusal(undone) });
        else warn(`booster: ${describeRefusal(undone)}`);
        return exitCodeFor(undone.code);
      }

      const { changes } = undone;
      const { diffOfChange } = await import("../../apply/diff-of-change");
      const files = changes.map((change) => ({
        filepath: change.place.path,
        ...(change.place.root !== root && { worktree: change.place.root }),
        action: actionOf(change),
      }));
      const describe = ({ filepath, worktree, action }: (typeof files)[number]) =>
        `${VERBS[action]} ${worktree ? join(worktree, filepath) : filepath}.`;
      if (args.json) {
        printJson({ success: true, files, ...(dryRun && { dry_run: true, diff: changes.map(diffOfChange).join("") }) });
      } else if (files.length === 0) warn("The files of the last edit are already as they were before it.");
      else if (dryRun) (await import("../print-diff")).printChanges(changes);
      else print(files.map(describe).join("\n"));
      return 0;
    }),
});

const VERBS = { restored: "Restored", removed: "Removed" };

function actionOf({ after }: Change): keyof typeof VERBS {
  return after ? "restored" : "removed";
}
