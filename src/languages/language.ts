import type { Page } from "../text/page";
import type { Editing } from "./editing";
import type { Outliner } from "./part";
import type { Scoping } from "./scoping";
import type { Skimming } from "./skimming";

/** A kind of file that booster knows. */
export interface FileType {
  /** For a language, also the name of its folder. */
  id: string;
  /** In prose, fences, rules and dots are ordinary content. Bulk is what programs write for programs: locks, logs, dumps. */
  content: "code" | "data" | "prose" | "bulk";
  /** Without the dot. One in lower case stands for every case. */
  extensions: readonly string[];
  /** Whole file names, in lower case. `dockerfile` also fits `Dockerfile.prod`, whose extension is of no type. */
  fileNames?: readonly string[];
  /** What else people call it, and the programs that a shebang names. */
  aliases?: readonly string[];
  /** Extensions that are of this type only where the text shows it. */
  shared?: { extensions: readonly string[]; recognisedBy: RegExp };
  /** Whether it describes data that is stored or sent, so that a change reaches beyond the project's code. */
  isSchema?: boolean;
  /** Matches the paths of files that only declare what is implemented elsewhere. */
  stubs?: RegExp;
  /** Matches the paths of files that hold only values, though the type is one of code. */
  dataFiles?: RegExp;
  /** For a file that holds code of another language among its markup. */
  embedded?: (text: string) => Embedded;
  /** For a document that is outlined by its headings. */
  headings?: (page: Page) => Iterable<Heading>;
  comments?: Comments;
  /** By default, `COMMON_EDITING`. */
  editing?: Editing;
  /** For a file that is outlined without a grammar. It has no references. */
  outliner?: () => Promise<Outliner>;
  /** For a file that stores pieces of text, encoded, among other data. Only those pieces are outlined and searched. */
  cells?: (text: string) => Cell[];
}

/** A type of file that a tree-sitter grammar parses whole. */
export interface Language extends FileType {
  /** The grammar's file under node_modules. */
  grammar: string;
  /** The folders whose `symbols.scm` and `uses.scm` make up its queries. By default, its own. */
  queries?: readonly string[];
  scoping: Scoping;
  comments: Comments;
  /** A line that belongs to the definition below it, though skimming takes it out. */
  attribute?: RegExp;
  /** What ends a signature, where that is not a brace. */
  bodyOpener?: string;
  /** Where no mark ends a definition's head, its first line stands for it. */
  signature?: "line";
  /** Whether a function may have a dot in its name and be no method, as `read.csv` or one that names its package. */
  hasDottedNames?: boolean;
  skimming?: Skimming;
}

/** The two parts of a file, each with the other blanked out, so that every line and offset is the file's own. */
export interface Embedded {
  /** A name or an extension of the code's language. */
  language: string;
  code: string;
  /** Without styles and comments. */
  markup?: () => string;
}

export interface Cell {
  /** A name or an extension of its type. Under any other word it is plain text. */
  language: string;
  /** Its lines, decoded and without their ends, each with the line of the file that stores it. */
  lines: { text: string; fileLine: number }[];
}

export interface Heading {
  line: number;
  /** Where a line above the title belongs to it. */
  startLine?: number;
  level: number;
  title: string;
}

/** How a language writes comments. */
export interface Comments {
  line: readonly string[];
  block?: readonly [open: string, close: string];
}

export const SLASHES: Comments = { line: ["//"], block: ["/*", "*/"] };
export const HASH: Comments = { line: ["#"] };

export function hasGrammar(type: FileType): type is Language {
  return "grammar" in type;
}
