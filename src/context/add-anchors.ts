// An edit often comes with a new import and a new test. Seeing where those go spares the agent a turn.
import { type OutlinedFile, textOf } from "../reply/excerpt";
import { enclosing, isDefinition } from "../semantics/site";
import { estimateTokens } from "../text/tokens";
import { IMPORT_LINE } from "./passage-scan";
import type { Context } from "./render";
import type { ReplyBuilder } from "./reply-builder";

const MAX_IMPORT_TOKENS = 170;
const MAX_TEST_TOKENS = 200;

/** Adds the imports at the head of a file, if they are few. */
export function addImports(reply: ReplyBuilder, file: OutlinedFile): void {
  const head = file.lines.slice(0, (file.symbols.find(isDefinition)?.startLine ?? 1) - 1);
  const startLine = head.findIndex((line) => IMPORT_LINE.test(line)) + 1;
  if (startLine === 0) return;
  let endLine = head.findLastIndex((line) => IMPORT_LINE.test(line)) + 1;
  // The last one may open a list.
  if (/[({]\s*$/.test(head[endLine - 1] ?? ""))
    while (endLine < head.length && !/^[)}]/.test(head[endLine - 1] ?? "")) endLine++;
  const span = { startLine, endLine, symbol: undefined, isExact: true };
  if (estimateTokens(textOf(file, span)) <= MAX_IMPORT_TOKENS) reply.packer.add(file, [span], reply.budget);
}

/** Adds the start of the likeliest test case. */
export async function addTestCase(reply: ReplyBuilder, test: NonNullable<Context["tests"]>[number]): Promise<void> {
  const file = reply.room > MAX_TEST_TOKENS ? await reply.files.open(test.path) : undefined;
  const line = test.cases[0]?.line;
  const symbol = file && line !== undefined ? enclosing(file.symbols, line, () => true) : undefined;
  if (file && symbol) reply.packer.addInOrder(file, [{ ...symbol, symbol }], reply.packer.tokens + MAX_TEST_TOKENS);
}
