// An agent that greps for a rare line mostly wants the code there too, and would come back for it.
import { CLOSER } from "../read/passages";
import { type OutlinedFile, textOf } from "../reply/excerpt";
import type { Offer } from "../reply/packer";
import { isRoutine } from "../syntax/symbol";
import type { LineRange } from "../text/lines";
import { estimateTokens } from "../text/tokens";
import { isTestPath } from "../workspace/path-roles";
import type { ShownMatch } from "./add-matches";
import { holderOf } from "./numbered-line";
import type { ReplyBuilder } from "./reply-builder";

/** A pattern with more matches in source than this is taken to ask for a list, in which only calls are completed. */
const MAX_MATCHES = 6;
const MAX_BLOCK_LINES = 150;

/** The likeliest block of a pattern may be large. The others share a smaller allowance. */
const MAX_BEST_TOKENS = 1000;
const MAX_OTHERS_TOKENS = 600;
const MAX_OTHERS_WITHOUT_TASK_TOKENS = 200;

/** Adds the blocks that the matches of rare patterns open. With a task, those that it most likely needs come first. */
export function addBlocks(
  reply: ReplyBuilder,
  byPattern: readonly (readonly ShownMatch[])[],
  offers?: readonly Offer[],
): void {
  const { packer } = reply;
  for (const all of byPattern) {
    const inSource = all.filter(({ file }) => !isTestPath(file.path));
    const matches = inSource.length <= MAX_MATCHES ? inSource : inSource.filter(opensArguments).slice(0, MAX_MATCHES);
    const blocks = matches
      .map(({ file, line }) => {
        const symbol = holderOf(file, line);
        const isDeclared = symbol?.line === line && isRoutine(symbol);
        const span = {
          ...(isDeclared ? { startLine: line, endLine: symbol.endLine } : blockOpenedBy(file, line)),
          symbol,
        };
        const passages = offers?.filter((it) => it.file === file && it.startLine <= span.endLine && line <= it.endLine);
        const chance = passages?.reduce((sum, { chance }) => sum + chance, 0) ?? 0;
        return { file, span, chance, tokens: estimateTokens(textOf(file, span)) };
      })
      .filter(({ span }) => span.endLine > span.startLine)
      .sort((a, b) => b.chance - a.chance || a.tokens - b.tokens);
    let allowance = offers ? MAX_OTHERS_TOKENS : MAX_OTHERS_WITHOUT_TASK_TOKENS;
    for (const [rank, { file, span, tokens }] of blocks.entries()) {
      const isBest = offers !== undefined && rank === 0;
      if (tokens <= (isBest ? MAX_BEST_TOKENS : allowance) && packer.add(file, [span], reply.budget) && !isBest)
        allowance -= tokens;
    }
  }
}

function opensArguments({ file, line }: ShownMatch): boolean {
  return file.lines[line - 1]?.endsWith("(") === true && holderOf(file, line)?.line !== line;
}

/** A line with the more deeply indented ones after it, such as a `case` with its statements. */
function blockOpenedBy({ lines }: OutlinedFile, startLine: number): LineRange {
  const indentOf = (line: number) => lines[line - 1]?.search(/\S/) ?? 0;
  let endLine = startLine;
  for (let line = startLine + 1; line <= startLine + MAX_BLOCK_LINES; line++) {
    if (indentOf(line) === -1) continue;
    if (indentOf(line) <= indentOf(startLine)) {
      const isCloser = endLine > startLine && CLOSER.test(lines[line - 1] ?? "");
      return { startLine, endLine: isCloser && indentOf(line) === indentOf(startLine) ? line : endLine };
    }
    endLine = line;
  }
  return { startLine, endLine: startLine };
}
