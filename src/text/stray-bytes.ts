// UTF-8 with a few invalid bytes, as when a line was pasted from an older file. Each such byte stands in the text as a
// lone surrogate, which no valid UTF-8 yields, so that it can be written back as it was.

const ESCAPE_BASE = 0xdc00;
const TAIL = "[\\x80-\\xbf]";
const SEQUENCE = [
  `[\\xc2-\\xdf]${TAIL}`,
  `(?:\\xe0[\\xa0-\\xbf]|[\\xe1-\\xec\\xee\\xef]${TAIL}|\\xed[\\x80-\\x9f])${TAIL}`,
  `(?:\\xf0[\\x90-\\xbf]|[\\xf1-\\xf3]${TAIL}|\\xf4[\\x80-\\x8f])${TAIL}${TAIL}`,
].join("|");
const SEQUENCE_OR_STRAY = new RegExp(`${SEQUENCE}|[\\x80-\\xff]`, "g");

/** Undefined when most of the bytes beyond ASCII are stray, as in Latin-1 and the other older encodings. */
export function decodeWithStrayBytes(buffer: Buffer): string | undefined {
  let balance = 0;
  const text = buffer.toString("latin1").replace(SEQUENCE_OR_STRAY, (bytes) => {
    balance += bytes.length > 1 ? 1 : -1;
    return bytes.length > 1
      ? Buffer.from(bytes, "latin1").toString()
      : String.fromCharCode(ESCAPE_BASE + bytes.charCodeAt(0));
  });
  return balance >= 0 ? text : undefined;
}

/** Undefined when the text holds another lone surrogate. */
export function encodeWithStrayBytes(text: string): Uint8Array | undefined {
  const parts = text.split(/([\udc80-\udcff])/u);
  if (parts.some((part, number) => number % 2 === 0 && !part.isWellFormed())) return undefined;
  return Buffer.concat(
    parts.map((part, number) => (number % 2 === 0 ? Buffer.from(part) : Buffer.of(part.charCodeAt(0) - ESCAPE_BASE))),
  );
}
