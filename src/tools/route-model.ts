import * as z from "zod/mini";
import type { Progress } from "../index/changes";
import { pendingNote } from "../project/scope";
import type { Route } from "../route/route";
import { described, taskText } from "./arguments";
import { defineTool } from "./tool";

const MAX_FILES = 1000;

export const routeModel = defineTool({
  name: "route_model",
  summary: "Advise the cheapest model for a task: booster (none), haiku, sonnet or opus.",
  readOnly: true,
  input: z.strictObject({
    task: described(taskText, "What is to be done"),
    files: z.optional(described(z.array(z.string()).check(z.maxLength(MAX_FILES)), "Paths it touches")),
  }),
  async run({ task, files = [] }, project) {
    return (await import("../route/advise")).advise(project, task, files);
  },
  render({ model, reasons, indexing }: Route & { indexing?: Progress }) {
    return [model, ...reasons.map((reason) => `- ${reason}`), ...pendingNote(indexing)].join("\n");
  },
});
