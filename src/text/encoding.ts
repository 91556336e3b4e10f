import { isUtf8 } from "node:buffer";
import { decodeWithStrayBytes, encodeWithStrayBytes } from "./stray-bytes";

type Charset =
  "utf8" | "utf8-bom" | "utf16le" | "utf16be" | "latin1" | "utf8 with stray bytes" | "utf8-bom with stray bytes";

/** Lines that all end in a lone CR, as on classic Macs, are decoded to LF, which is all that the parsers know. */
const WITH_CR = " with CR";

export type Encoding = Charset | `${Charset}${typeof WITH_CR}`;

export interface Decoded {
  /** Without the byte order mark; LF and CRLF are as the bytes had them. */
  text: string;
  encoding: Encoding;
}

/** As in git, a NUL this near the start makes a file binary. */
const BINARY_PROBE_BYTES = 8000;
const BYTE_ORDER_MARK = "\ufeff";

/** Returns undefined for binary data. Otherwise `encode` gives the same bytes back. */
export function decode(bytes: Uint8Array): Decoded | undefined {
  const decoded = decodeCharset(bytes);
  if (!decoded || decoded.text.includes("\n") || !/\r$|\r.*\r/.test(decoded.text)) return decoded;
  return { text: decoded.text.replaceAll("\r", "\n"), encoding: `${decoded.encoding}${WITH_CR}` };
}

function decodeCharset(bytes: Uint8Array): { text: string; encoding: Charset } | undefined {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (buffer[0] === 0xff && buffer[1] === 0xfe) return decodeUtf16(buffer, "utf16le");
  if (buffer[0] === 0xfe && buffer[1] === 0xff) return decodeUtf16(buffer, "utf16be");
  if (buffer.subarray(0, BINARY_PROBE_BYTES).includes(0)) return undefined;
  if (!isUtf8(buffer)) {
    const text = decodeWithStrayBytes(buffer);
    if (text === undefined) return { text: buffer.toString("latin1"), encoding: "latin1" };
    return text.startsWith(BYTE_ORDER_MARK)
      ? { text: text.slice(1), encoding: "utf8-bom with stray bytes" }
      : { text, encoding: "utf8 with stray bytes" };
  }
  if (buffer[0] === 0xef && buffer[1] === 0xbb && buffer[2] === 0xbf) {
    return { text: buffer.toString("utf8", 3), encoding: "utf8-bom" };
  }
  return { text: buffer.toString("utf8"), encoding: "utf8" };
}

function decodeUtf16(buffer: Buffer, encoding: "utf16le" | "utf16be") {
  if (buffer.length % 2 === 1) return undefined;
  const units = encoding === "utf16le" ? buffer : Buffer.from(buffer).swap16();
  const text = units.toString("utf16le", 2);
  return text.slice(0, BINARY_PROBE_BYTES).includes("\0") ? undefined : { text, encoding };
}

/** Returns undefined when the encoding cannot hold one of the text's characters. */
export function encode({ text, encoding }: Decoded): Uint8Array | undefined {
  const charset = encoding.replace(WITH_CR, "") as Charset;
  return encodeCharset(charset === encoding ? text : text.replace(/\r?\n/g, "\r"), charset);
}

function encodeCharset(text: string, charset: Charset): Uint8Array | undefined {
  switch (charset) {
    case "utf8":
      return text.isWellFormed() ? Buffer.from(text) : undefined;
    case "utf8-bom":
      return text.isWellFormed() ? Buffer.from(BYTE_ORDER_MARK + text) : undefined;
    case "utf8 with stray bytes":
      return encodeWithStrayBytes(text);
    case "utf8-bom with stray bytes":
      return encodeWithStrayBytes(BYTE_ORDER_MARK + text);
    case "utf16le":
      return Buffer.from(BYTE_ORDER_MARK + text, "utf16le");
    case "utf16be":
      return Buffer.from(BYTE_ORDER_MARK + text, "utf16le").swap16();
    case "latin1":
      return /[\u0100-\uffff]/.test(text) ? undefined : Buffer.from(text, "latin1");
  }
}
