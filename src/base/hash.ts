const SHORT_HASH_LENGTH = 8;

/** Names one version of a file's bytes. */
export function contentHash(bytes: Uint8Array): string {
  return Bun.hash.xxHash3(bytes).toString(16).padStart(16, "0");
}

/** The form that replies print and that an edit's `base` takes. */
export function shortHash(hash: string): string {
  return hash.slice(0, SHORT_HASH_LENGTH);
}
