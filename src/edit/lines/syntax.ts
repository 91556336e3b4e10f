import type { Classification } from "../../languages/classify";
import { BRANCH_LABEL, COMMON_EDITING, type Editing } from "../../languages/editing";
import type { Comments } from "../../languages/language";
import { MAX_STUDIED_CHARACTERS } from "../limits";

/** What a line starts to define, declares or imports. */
export interface Declared {
  kind: "definition" | "variable" | "import";
  name: string;
}

const UNKNOWN_COMMENTS: Comments = { line: ["//", "#", "-- "], block: ["/*", "*/"] };
const NO_COMMENTS: Comments = { line: [] };
/** `/* package *\/ void run() {` is code. */
const LEADING_REMARK = /^\/\*(?:[^*]|\*(?!\/))*\*\/ ?(?=[\w("'[])/;

/** What single trimmed lines of one type of file show at a glance. */
export class LineSyntax {
  readonly traits: Editing;
  readonly comments: Comments;
  /** In prose, fences, rules, brackets and dots are ordinary content. */
  readonly isProse: boolean;
  readonly isData: boolean;
  private readonly patterns: (readonly [Declared["kind"], RegExp])[];
  private readonly commentStart: RegExp;

  constructor({ type, code }: Classification) {
    const own = code?.language ?? type;
    this.traits = own?.editing ?? COMMON_EDITING;
    this.isProse = type?.content === "prose";
    this.isData = type?.content === "data";
    this.comments = own?.comments ?? (this.isProse ? NO_COMMENTS : UNKNOWN_COMMENTS);
    const { line, block } = this.comments;
    const starts = [...line, ...(block?.slice(0, 1) ?? []), "<!--", "{/*"].map(RegExp.escape);
    this.commentStart = new RegExp(`^(?:${starts.join("|")}${block?.[1] === "*/" ? "|\\*(?:[ /]|$)" : ""})`);
    const { imports, definitions, declarations } = this.traits;
    const markup = own === type ? [] : COMMON_EDITING.definitions;
    this.patterns = [
      ...imports.map((pattern) => ["import", pattern] as const),
      ...[...definitions, ...markup].map((pattern) => ["definition", pattern] as const),
      ...[...declarations, ...(this.isProse || this.isData ? [] : [BRANCH_LABEL])].map(
        (pattern) => ["variable", pattern] as const,
      ),
    ];
  }

  isComment(text: string): boolean {
    return this.commentStart.test(text) && !this.isDecorator(text) && !fits(LEADING_REMARK, text);
  }

  isDecorator(text: string): boolean {
    return fits(this.traits.decorator, text);
  }

  isCloser(text: string): boolean {
    const closer = this.traits.blockWords?.closes ?? /^end\b(?! ?[=:(.])/;
    return /^(?:[)\]}]|<\/|\/>)/.test(text) || (!this.isProse && closer.exec(text)?.index === 0);
  }

  isOpener(text: string): boolean {
    return /(?:[([{:]|=>)$/.test(text.slice(-2)) || this.netWords(text) > 0;
  }

  /** Whether its indentation says nothing about where a block ends. */
  floats(text: string): boolean {
    return text === "" || this.isComment(text) || /^(?:\{$|\).*[:{]$)/.test(text) || this.isOutdented(text);
  }

  isOutdented(text: string): boolean {
    return fits(this.traits.outdented, text);
  }

  /** Whether nothing that follows the statement in its block can run. */
  exits(text: string): boolean {
    return !this.isProse && !this.isData && fits(this.traits.exit, text);
  }

  /** How many more blocks a line's words open than they close. */
  netWords(code: string): number {
    const { blockWords } = this.traits;
    return Number(fits(blockWords?.opens, code)) - Number(fits(blockWords?.closes, code));
  }

  declared(text: string): Declared | undefined {
    if (text.length > MAX_STUDIED_CHARACTERS || this.isComment(text)) return undefined;
    const code = text.replace(LEADING_REMARK, "");
    for (const [kind, pattern] of this.patterns) {
      const match = pattern.exec(code);
      if (match)
        return {
          kind,
          name: match
            .slice(1)
            .filter((group) => group !== undefined)
            .join("."),
        };
    }
    return undefined;
  }

  definedName(text: string): string | undefined {
    const declared = this.declared(text);
    return declared?.kind === "definition" ? declared.name : undefined;
  }
}

function fits(pattern: RegExp | undefined, text: string): boolean {
  return pattern?.test(text.slice(0, MAX_STUDIED_CHARACTERS)) ?? false;
}
