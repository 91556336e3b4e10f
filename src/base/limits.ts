/** The largest file that is read or edited by name. */
export const MAX_FILE_BYTES = 16 * 2 ** 20;

/** The largest file that is indexed. Larger ones are nearly always data or generated. */
export const MAX_INDEXED_FILE_BYTES = 2 * 2 ** 20;

/** The most that one batch may hold in memory: its files before and after. */
export const MAX_BATCH_BYTES = 128 * 2 ** 20;

/** The most edits in one batch, counting each file of a diff or patch. */
export const MAX_BATCH_EDITS = 500;

/** The most that `apply` reads: a file and an edit, as JSON or UTF-16. */
export const MAX_STDIN_BYTES = 64 * 2 ** 20;

/** The longest query or task. */
export const MAX_TASK_CHARACTERS = 100_000;

/** Clients cut results at about 40,000 characters, so no reply is longer than this. */
export const MAX_REPLY_CHARACTERS = 29_000;
