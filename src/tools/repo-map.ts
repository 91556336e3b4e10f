import * as z from "zod/mini";
import { refuse } from "../base/refusal";
import { renderMap } from "../map/render";
import { pendingNote } from "../project/scope";
import { described, taskText, wholeNumber } from "./arguments";
import { defineTool } from "./tool";

const DEFAULT_BUDGET_TOKENS = 1_500;

/** Room for the closing note and a line or two. */
const MIN_BUDGET_TOKENS = 50;
const MAX_REF_CHARACTERS = 1_000;

export const repoMap = defineTool({
  name: "repo_map",
  summary: "The most central files and signatures, slanted to a task.",
  readOnly: true,
  input: z.strictObject({
    task: z.optional(described(taskText, "What to slant the map to")),
    budget: z._default(described(wholeNumber(MIN_BUDGET_TOKENS), "Most tokens"), DEFAULT_BUDGET_TOKENS),
    since: z.optional(described(z.string(), "Git ref: list the symbols changed since")),
  }),
  async run({ task, budget, since }, project) {
    if (since !== undefined && since.length > MAX_REF_CHARACTERS) {
      return refuse(
        "bad-argument",
        `\`since\` is longer than ${MAX_REF_CHARACTERS} characters.`,
        "Give a branch, a tag or a hash.",
      );
    }
    const [maps, index] = await Promise.all([import("../map/repo-map"), project.index()]);
    const { value, pending } = await index.read((snapshot) =>
      maps.buildMap(snapshot, { task, since, budgetTokens: budget }),
    );
    if (!value.ok) return value;
    return {
      ok: true,
      status: value.map.total_files > 0 ? "done" : "no-match",
      data: { ...value.map, indexing: pending },
    };
  },
  render: (data) => [renderMap(data), ...pendingNote(data.indexing)].join("\n"),
});
