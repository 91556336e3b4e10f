/** The longest edit. */
export const MAX_EDIT_CHARACTERS = 4 * 2 ** 20;

/** The most blocks or hunks for one file. Each is searched for in the whole file. */
export const MAX_HUNKS = 1000;

/** The most lines in a snippet. */
export const MAX_SNIPPET_LINES = 50_000;

/** The most lines in a file that is edited. */
export const MAX_FILE_LINES = 500_000;

/** Only this much of a line is searched for names and markers. The rest is still compared. */
export const MAX_STUDIED_CHARACTERS = 400;
