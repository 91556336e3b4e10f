// An agent that greps for a rare line mostly wants the code there too, and would come back for it.
import { type OutlinedFile, textOf } from "../reply/excerpt";
import type { Offer } from "../reply/packer";
import type { LineRange } from "../text/lines";
import { estimateTokens } from "../text/tokens";
import { isTestPath } from "../workspace/path-roles";
import type { ShownMatch } from "./add-matches";
import { holderOf } from "./numbered-line";
import type { ReplyBuilder } from "./reply-builder";

/** A pattern with more matches in source than this is taken to ask for a list. */
const MAX_MATCHES = 6;
const MAX_BLOCK_LINES = 150;

/** The likeliest block may be large. The others come only if they cost little. */
const MAX_BEST_TOKENS = 1000;
const MAX_OTHER_TOKENS = 140;

/** Adds the blocks that the matches of rare patterns open, where the task, if there is one, may need them. */
export function addBlocks(
  reply: ReplyBuilder,
  byPattern: readonly (readonly ShownMatch[])[],
  offers?: readonly Offer[],
): void {
  const { packer } = reply;
  for (const all of byPattern) {
    const matches = all.filter(({ file }) => !isTestPath(file.path));
    if (matches.length > MAX_MATCHES) continue;
    const blocks = matches
      .map(({ file, line }) => {
        const span = { ...blockOpenedBy(file, line), symbol: holderOf(file, line) };
        const passages = offers?.filter((it) => it.file === file && it.startLine <= span.endLine && line <= it.endLine);
        return { file, span, chance: passages?.reduce((sum, { chance }) => sum + chance, 0) ?? 1 };
      })
      .filter(({ chance }) => chance > 0)
      .sort((a, b) => b.chance - a.chance);
    for (const [rank, { file, span }] of blocks.entries()) {
      const isWorthIt =
        estimateTokens(textOf(file, span)) <= (offers && rank === 0 ? MAX_BEST_TOKENS : MAX_OTHER_TOKENS);
      if (span.endLine > span.startLine && isWorthIt) packer.add(file, [span], reply.budget);
    }
  }
}

/** A line with the more deeply indented ones after it, such as a `case` with its statements. */
function blockOpenedBy({ lines }: OutlinedFile, startLine: number): LineRange {
  const indentOf = (line: number) => lines[line - 1]?.search(/\S/) ?? 0;
  let endLine = startLine;
  for (let line = startLine + 1; line <= startLine + MAX_BLOCK_LINES; line++) {
    if (indentOf(line) === -1) continue;
    if (indentOf(line) <= indentOf(startLine)) {
      const isCloser = endLine > startLine && /^\s*(?:[)\]}]|end\b)/.test(lines[line - 1] ?? "");
      return { startLine, endLine: isCloser && indentOf(line) === indentOf(startLine) ? line : endLine };
    }
    endLine = line;
  }
  return { startLine, endLine: startLine };
}
