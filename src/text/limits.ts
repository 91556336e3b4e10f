/** The largest file that is read or edited by name. */
export const MAX_FILE_BYTES = 16 * 2 ** 20;

/** The largest file that is indexed. Larger ones are nearly always data or generated. */
export const MAX_INDEXED_FILE_BYTES = 2 * 2 ** 20;

/** The longest query or task. */
export const MAX_TASK_CHARACTERS = 100_000;

/** Clients cut results at about 40,000 characters, so no reply is longer than this. */
export const MAX_REPLY_CHARACTERS = 29_000;
