/** One replacement of a SEARCH/REPLACE edit, a diff or a patch. */
export interface Hunk {
  /** The lines that the file is expected to hold. */
  before: string[];
  after: string[];
  /** Lines that stand above the place, outermost first: the text after `@@`. */
  scopes: string[];
  /** Where the edit says that `before` starts, counted from 0. Often wrong. */
  line?: number;
  /** The edit says that `before` ends the file. */
  atEnd?: boolean;
  /** Whether the file is to end with a newline, where a diff changes that. */
  finalNewline?: boolean;
}
