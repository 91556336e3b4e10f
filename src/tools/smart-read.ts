import * as z from "zod/mini";
import { refuse } from "../base/refusal";
import { readCredit } from "../project/answer";
import { isMissing, renderReading } from "../read/reading";
import { described, taskText, wholeNumber } from "./arguments";
import { defineTool } from "./tool";

/** Less would not hold even the notes that end a reply. */
const MIN_BUDGET_TOKENS = 50;

export const smartRead = defineTool({
  name: "smart_read",
  summary: "Read only the code you need from a file, by task, symbol or lines. Use instead of reading it whole.",
  readOnly: true,
  input: z.strictObject({
    file: described(z.string(), "Path"),
    task: z.optional(described(taskText, "What you need: names, words or an error")),
    symbol: z.optional(described(taskText, "Exact name, like Cart.total")),
    lines: z.optional(described(taskText, "Like 10-40,90-99")),
    budget: z.optional(described(wholeNumber(MIN_BUDGET_TOKENS), "Most tokens")),
  }),
  async run(request, project) {
    const { task, symbol, lines } = request;
    if (symbol !== undefined && lines !== undefined) {
      return refuse("bad-argument", "Both `symbol` and `lines` are given.", "Ask for one at a time.");
    }
    const { openOutlined } = await import("../read/outlined-source");
    const { readFile } = await import("../read/read-file");
    const source = await openOutlined(project, request.file);
    if (!source.ok) return source;
    const { file, hash } = source;
    const read = readFile(file, hash, request);
    if (!read.ok) return read;
    const data = read.reading;
    if (isMissing(data)) return { ok: true, status: "refused", data };
    const by = symbol !== undefined ? "name" : lines === undefined && task !== undefined ? "task" : "lines";
    return { ok: true, status: "done", data, credits: [readCredit(file, data.excerpts, by)] };
  },
  render: renderReading,
});
