/** The longest edit. */
export const MAX_EDIT_CHARACTERS = 4 * 2 ** 20;

/** The most blocks or hunks for one file. Each is searched for in the whole file. */
export const MAX_HUNKS = 1000;

/** The most that the number of hunks times the number of the file's lines may be. */
export const MAX_HUNK_SEARCH_LINES = 25_000_000;

/** The most lines in a snippet, and the most markers. */
export const MAX_SNIPPET_LINES = 25_000;
export const MAX_MARKERS = 500;

/** The most pairings of a snippet's lines with a file's that are weighed. Only very repetitive text has more. */
export const MAX_PAIRS = 150_000;

/** The most `@@ scope` lines of one hunk that are followed, outermost first. */
export const MAX_SCOPES_PER_HUNK = 8;

/** The most lines in a file that is edited. */
export const MAX_FILE_LINES = 500_000;

/** Only this much of a line is searched for names and markers. The rest is still compared. */
export const MAX_STUDIED_CHARACTERS = 400;

/** The deepest that brackets may nest in JSON, YAML or TOML whose syntax is checked. */
export const MAX_DATA_NESTING = 1000;

/** The most places that one block changes when every match is asked for. */
export const MAX_MATCHES = 10_000;
