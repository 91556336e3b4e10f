/** `1 file`, `2 files`. */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`;
}

/** The text on one line of at most `maxLength` characters. */
export function oneLine(text: string, maxLength: number): string {
  const line = text.trim().replace(/\s{2,}|[^\S ]/g, " ");
  return line.length <= maxLength ? line : `${line.slice(0, maxLength - 1).toWellFormed()}…`;
}

export function describeSize(sizeBytes: number): string {
  return sizeBytes < 2 ** 20 ? `${Math.ceil(sizeBytes / 2 ** 10)} KB` : `${+(sizeBytes / 2 ** 20).toFixed(1)} MB`;
}

/** A path for a line of a reply: quoted when it holds a line break or another control character. */
export function printablePath(path: string): string {
  return /\p{Cc}/u.test(path) ? JSON.stringify(path) : path;
}
