import * as z from "zod/mini";
import { refuse } from "../base/refusal";
import { renderContext } from "../context/render";
import { pendingNote } from "../project/scope";
import { described, taskText, wholeNumber } from "./arguments";
import { defineTool } from "./tool";

const DEFAULT_BUDGET_TOKENS = 3000;
const MIN_BUDGET_TOKENS = 100;
const MAX_ITEMS = 50;
const MAX_ITEM_CHARACTERS = 2000;

const items = z
  .array(
    z.string().check(
      z.refine((text) => text !== "", "is empty"),
      z.refine((text) => text.length <= MAX_ITEM_CHARACTERS, `is longer than ${MAX_ITEM_CHARACTERS} characters`),
    ),
  )
  .check(z.refine((list) => list.length <= MAX_ITEMS, `has more than the limit of ${MAX_ITEMS} items`));

export const getContextTool = defineTool({
  name: "get_context",
  summary: "Search, grep and read the project in one call. Give any of task, read and grep together.",
  readOnly: true,
  daily: true,
  input: z.strictObject({
    task: z.optional(
      described(taskText, "The bug, feature or question. Gives the code to change, its callers and its tests"),
    ),
    read: z.optional(described(items, "Like Cart.total, cart.py:total, cart.py:10-40 or cart.py")),
    grep: z.optional(described(items, "ripgrep patterns. Gives every match, under its symbol")),
    path: z.optional(described(z.string(), "Folder, file or glob that limits task and grep. Alone, lists files")),
    budget: z._default(described(wholeNumber(MIN_BUDGET_TOKENS), "Most tokens"), DEFAULT_BUDGET_TOKENS),
  }),
  async run(request, project) {
    const { task, read = [], grep = [], path } = request;
    if ((task ?? read[0] ?? grep[0] ?? path) === undefined) {
      return refuse("bad-argument", "Nothing is asked for.", "Give a `task`, `read`, `grep` or `path`.");
    }
    if (task !== undefined) {
      const model = await (await import("../embed/current-model")).currentModel();
      if (!model.ok) return model;
    }
    return (await import("../context/get-context")).getContext(project, request);
  },
  render: (data) => [renderContext(data), ...pendingNote(data.indexing)].join("\n").toWellFormed(),
});
