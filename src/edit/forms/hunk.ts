/** One replacement of a SEARCH/REPLACE edit, a diff or a patch. */
export interface Hunk {
  /** The lines that the file is expected to hold. */
  before: string[];
  after: string[];
  /** Lines that stand above the place, outermost first: the text after a patch's `@@`. */
  scopes: string[];
  /** The text after a numbered `@@`, which git guesses. It only breaks ties. */
  heading?: string;
  /** It is from a diff or a patch, whose lines are whole. */
  signed?: boolean;
  /** It comes after the hunk before it in the file: as a rule in a diff, and surely when that one only shows the way. */
  follows?: "likely" | "surely";
  /** Where the edit says that `before` starts, counted from 0. Often wrong. */
  line?: number;
  /** The edit says that `before` ends the file. */
  atEnd?: boolean;
  /** Whether the file is to end with a newline, where a diff changes that. */
  finalNewline?: boolean;
}
