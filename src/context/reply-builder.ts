import type { ReadCredit } from "../project/answer";
import type { OutlinedFile } from "../reply/excerpt";
import { type FilePart, Packer } from "../reply/packer";
import { isWithinReplyLimit, mostThatFit } from "../reply/room";
import { estimateTokens } from "../text/tokens";
import type { OpenFiles } from "./open-files";
import { type ContextFile, renderFile } from "./render";

const CHARACTERS_PER_TOKEN = 4;

/** One reply of `get_context` while its parts are added: the code, the notes after it, and the budget that they share. */
export class ReplyBuilder {
  readonly packer = new Packer((part) => `${renderFile(contextFile(part))}\n`);
  readonly notes: string[] = [];
  private readonly askedBy = new Map<OutlinedFile, ReadCredit["by"]>();
  private readonly totalTokens: number;
  private noteTokens = 0;
  /** Kept free for the parts that are still to come. */
  reservedTokens = 0;

  constructor(
    readonly files: OpenFiles,
    budgetTokens: number,
  ) {
    this.totalTokens = mostThatFit(budgetTokens, (tokens) => isWithinReplyLimit("", tokens * CHARACTERS_PER_TOKEN));
  }

  /** What the code may cost in all, given the notes so far. */
  get budget(): number {
    return this.totalTokens - this.noteTokens - this.reservedTokens;
  }

  get room(): number {
    return Math.max(0, this.budget - this.packer.tokens);
  }

  note(text: string): void {
    this.notes.push(text);
    this.noteTokens += estimateTokens(text) + 1;
  }

  noteIfRoom(text: string): void {
    if (estimateTokens(text) < this.room) this.note(text);
  }

  /** Records how the files that have been added since the last call were asked for. */
  credit(by: ReadCredit["by"]): void {
    for (const { file } of this.packer.parts) if (!this.askedBy.has(file)) this.askedBy.set(file, by);
  }

  finish(): { files: ContextFile[]; credits: ReadCredit[] } {
    const { parts } = this.packer;
    const credits = parts.map(({ file, excerpts, lines }): ReadCredit => {
      const shown = [
        ...excerpts.map(({ start_line, end_line }) => ({ startLine: start_line, endLine: end_line })),
        ...lines.map(({ line }) => ({ startLine: line, endLine: line })),
      ];
      return { kind: "read", path: file.path, lines: file.lines, shown, by: this.askedBy.get(file) ?? "lines" };
    });
    return { files: parts.map(contextFile), credits };
  }
}

function contextFile({ file: { path, encoding }, excerpts, lines }: FilePart): ContextFile {
  return { path, ...(encoding && { encoding }), excerpts, lines };
}
