import * as z from "zod/mini";
import type { Progress } from "../index/changes";
import { pendingNote } from "../project/scope";
import type { Route } from "../route/route";
import { locate } from "../workspace/place";
import { described, taskText } from "./arguments";
import { defineTool } from "./tool";

const MAX_FILES = 1000;

export const routeModel = defineTool({
  name: "route_model",
  summary: "Advise the cheapest model for a task: booster (a pattern), haiku, sonnet or opus.",
  readOnly: true,
  input: z.strictObject({
    task: described(taskText, "What is to be done"),
    files: z.optional(described(z.array(z.string()).check(z.maxLength(MAX_FILES)), "Paths it touches")),
  }),
  async run({ task, files = [] }, project) {
    const { modelRoute, patternRoute } = await import("../route/route");
    // Only the names count: nothing is read, so a path that cannot be opened is no reason to refuse.
    const paths = files.map((given) => {
      const place = locate(project.root, project.pathArgument(given));
      return place.ok ? place.path : given;
    });
    const byPattern = patternRoute(task, paths);
    if (byPattern) return { ok: true, status: "done", data: byPattern };
    const [{ reachOf }, index] = await Promise.all([import("../route/reach"), project.index()]);
    const { value: reach, pending } = await index.read((snapshot) => reachOf(snapshot, task, paths));
    return { ok: true, status: "done", data: { ...modelRoute(task, reach), indexing: pending } };
  },
  render({ model, reasons, indexing }: Route & { indexing?: Progress }) {
    return [model, ...reasons.map((reason) => `- ${reason}`), ...pendingNote(indexing)].join("\n");
  },
});
