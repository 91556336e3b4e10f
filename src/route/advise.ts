// Advises the cheapest model for a task: none if a dry run does it, else by its wording, subject and reach.
import type { Result } from "../base/refusal";
import type { Progress } from "../index/changes";
import type { Answer } from "../project/answer";
import type { Project } from "../project/project";
import { locate } from "../workspace/place";
import { dryRunOf } from "./dry-run";
import { reachOf } from "./reach";
import { modelRoute, type Route } from "./route";

export async function advise(
  project: Project,
  task: string,
  files: string[],
): Promise<Result<Answer<Route & { indexing?: Progress }>>> {
  const tried = await dryRunOf(project, task, files);
  if (tried?.isDone) return { ok: true, status: "done", data: { model: "booster", reasons: [tried.reason] } };
  // Only the names count from here on, so a path that cannot be opened is no reason to refuse.
  const paths = files.map((given) => {
    const place = locate(project.root, project.pathArgument(given));
    return place.ok ? place.path : given;
  });
  const { value: reach, pending } = await (await project.index()).read((snapshot) => reachOf(snapshot, task, paths));
  const { model, reasons } = modelRoute(task, reach);
  return {
    ok: true,
    status: "done",
    data: { model, reasons: [...reasons, ...(tried ? [tried.reason] : [])], indexing: pending },
  };
}
