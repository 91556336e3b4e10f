import * as z from "zod/mini";
import { refuse } from "../base/refusal";
import { readCredit } from "../project/answer";
import { listSymbols, overviewOf, renderSymbolList } from "../read/symbol-list";
import { count } from "../text/phrases";
import { described, wholeNumber } from "./arguments";
import { defineTool } from "./tool";

export const getSymbols = defineTool({
  name: "get_symbols",
  summary: "Outline a file: each symbol's lines and signature.",
  readOnly: true,
  input: z.strictObject({
    file: described(z.string(), "Path"),
    offset: z.optional(described(wholeNumber(0), "Symbols to skip")),
  }),
  async run({ file: given, offset }, project) {
    const { openOutlined } = await import("../read/outlined-source");
    const source = await openOutlined(project, given);
    if (!source.ok) return source;
    const { file, hash } = source;
    const list = offset === undefined ? overviewOf(file) : listSymbols(file, offset);
    if (offset && offset >= list.total) {
      return refuse("bad-argument", `${file.path} has only ${count(list.total, "symbol")}.`, "Give a smaller offset.");
    }
    const data = { file: file.path, hash, ...list, ...(file.failure && { failure: file.failure }) };
    const firstLines = (list.collapsed ?? list.symbols).map(({ start_line }) => ({ start_line, end_line: start_line }));
    return { ok: true, status: "done", data, credits: [readCredit(file, firstLines, "lines")] };
  },
  render(data, surface) {
    if (data.total === 0) return `${data.file} is empty.`;
    const list = renderSymbolList(data, surface);
    return data.failure ? `${list}\n[The file has only blocks, because ${data.failure}.]` : list;
  },
});
