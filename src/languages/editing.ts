import type { Node } from "web-tree-sitter";

/**
 * What edits need to know of a type of file. An edit is a fragment that no grammar can parse, so these patterns read
 * one trimmed line at a time. A type gives only those traits in which it differs from `COMMON_EDITING`.
 */
export interface Editing {
  /** Lines that start a function, a type or a section. Their groups, joined with dots, are its name. */
  definitions: readonly RegExp[];
  /** Lines that declare or set a variable, a field or a key. The first group is its name, or a list of names. */
  declarations: readonly RegExp[];
  /** Lines that import. The first group is what they import from. */
  imports: readonly RegExp[];
  /** A decorator, annotation or attribute, which belongs to the definition below it. */
  decorator?: RegExp;
  /** A line that opens many files alike, and so says nothing about which one a snippet is for. */
  boilerplate?: RegExp;
  /** A statement that ends a file, above which new definitions go. */
  epilogue?: RegExp;
  /** A statement after which nothing in its block runs. */
  exit?: RegExp;
  /** A line whose indentation says nothing about where a block ends, such as a label or a directive. */
  outdented?: RegExp;
  /** The words that open and close a block, where brackets do not. */
  blockWords?: { opens: RegExp; closes: RegExp };
  /** A header whose section runs to the next such header, though its lines are not indented. The first group is its rank. */
  section?: RegExp;
  /** Where a body ends with its indentation: the statements that stand for an empty one. */
  emptyBodies?: readonly string[];
  /** What opens a string that may span lines, and what closes it, where `$1` is the opener's first group. */
  longStrings: readonly (readonly [opens: RegExp, closes: string])[];
  /** Whole strings within a line, where they are not simply what stands between two quotes. */
  shortStrings?: RegExp;
  /** Definitions of one name may stand side by side if their headers differ. */
  overloads?: boolean;
  /** A comma stands between any two items of a block. */
  commas?: boolean;
  /** How many blank lines part two definitions at the margin. */
  blankLines: number;

  /** The grammar takes all valid code, so an edit is refused for any error that it adds. Otherwise it gets a warning. */
  trustedGrammar?: boolean;
  /** A full parser. Its word counts above the grammar's. */
  loadParser?: () => Promise<SyntaxCheck>;
  /** Faults that the grammar lets pass. */
  extraFaults?: (text: string, root: Node) => SyntaxFault[];
  /** A line with a macro or a directive, which may stand where no parser expects it. */
  preprocessed?: RegExp;
}

export interface SyntaxFault {
  /** -1 where the parser does not tell. */
  offsetUtf16: number;
  problem: string;
}

export type SyntaxCheck = (text: string) => SyntaxFault[];

/** The first words of statements that can look like definitions or declarations, as a part of a pattern. */
export const NO_STATEMENT = String.raw`(?!(?:if|else|for|foreach|while|switch|case|default|catch|try|finally|do|return|throw|new|await|yield|assert)\b(?![-.]))`;

/** `name = 1`, `a.b := 1`, `name: 1` and `"name": 1`. */
export const ASSIGNMENT = new RegExp(
  String.raw`^${NO_STATEMENT}("[^"]+"|'[^']+'|(?:--)?[\p{L}\d_$@][\p{L}\d_$@./-]*)[?!]? *(?:[:?]?=(?![=>~])|:(?=\s|$))`,
  "u",
);

/** The label of a branch: `case 1:`, `Some(x) =>` and `State.IDLE ->`. */
export const BRANCH_LABEL =
  /^(case (?:[^:]|::)+)(?::(?!:)| ->)|^(?!else\b)(?=[A-Z"'\d]|is )((?:"[^"]*"|[^="])+?) [=-]> /;

export const SHORT_STRINGS = /"(?:\\.|[^"\\])*"|(?<!\w{3})'(?:\\.|[^'\\])*'/;
export const TRIPLE_QUOTES = [/("""|''')/, "$1"] as const;
export const BACKTICKS = [/`/, "`"] as const;
export const HEREDOC = [/(?<!<)<<[-~<]?["']?([A-Z_][A-Z\d_]*)\b["']?/, "$1"] as const;

export const COMMON_EDITING: Editing = {
  definitions: [
    // All that stands before the parameters or the brace names the block: `.card:hover {`, `message Order {`.
    new RegExp(`^${NO_STATEMENT}([^\\s(){}=][^(){}=]*?) ?(?:\\([^{}]*)?\\{$`),
    /^(\w+ [\w ."`]*[\w"`]) \($/,
    /^\[([^[\]]+)\]$/,
  ],
  declarations: [ASSIGNMENT, /^(?:[A-Za-z]+ ){1,3}([$@]?\w[\w.-]*) ?=(?![=>~])/],
  imports: [/^(?:import|include|use|require) ([^\s;]+)/],
  decorator: /^@\w[^{;]*$/,
  exit: /^(?:return|throw)\b(?!.* (?:if|unless) )|^(?:break|continue);?$/,
  section: /^(\[)\[?[^[\]]+\]\]?$/,
  longStrings: [TRIPLE_QUOTES, HEREDOC],
  blankLines: 1,
};

/** The traits of a type of file, given those in which it differs. */
export function editing(own: Partial<Editing>): Editing {
  return { ...COMMON_EDITING, section: undefined, ...own };
}

/** A check by a parser that throws, and says what is wrong but not where. */
export function checkBy(parse: (text: string) => unknown): SyntaxCheck {
  return (text) => {
    try {
      parse(text);
      return [];
    } catch (error) {
      return [{ offsetUtf16: -1, problem: error instanceof Error ? error.message : String(error) }];
    }
  };
}
