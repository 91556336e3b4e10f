import { isUtf8 } from "node:buffer";
import { type Result, refuse } from "../base/refusal";
import { declaredEncoding } from "./declared-encoding";

/** How one file's text is stored. */
export interface Encoding {
  /** `utf8`, `utf8-bom`, `utf16le`, `utf16be`, or a `legacyEncoding`. */
  name: string;
  /** The text that was decoded gives the same bytes back. New text that may not read back as meant is refused. */
  encode(text: string): Result<{ bytes: Uint8Array }>;
}

export interface Decoded {
  /** Without the byte order mark; LF and CRLF are as the bytes had them. */
  text: string;
  encoding: Encoding;
  /** Unless the bytes are plain Unicode: the encoding that they declare or were taken to be in, which replies name. */
  legacyEncoding?: string;
  /** Whether that is neither the default, Windows-1252, nor clearly the likeliest reading. */
  isAmbiguous?: boolean;
}

const BINARY_PROBE_UNITS = 8000;
/** Text may hold one control character, or this share of them. Random bytes have five times as many. */
const MAX_CONTROL_SHARE = 0.02;
const BYTE_ORDER_MARK = "\ufeff";

export const UTF8 = utf8("utf8", "");
const UTF8_BOM = utf8("utf8-bom", BYTE_ORDER_MARK);
const UTF16LE = utf16("utf16le", (units) => units);
const UTF16BE = utf16("utf16be", (units) => units.swap16());

/** For a file that is new or all ASCII. Nothing binds it yet, so it is written as its new text declares, or as UTF-8. */
export const AS_DECLARED: Encoding = {
  name: UTF8.name,
  encode(text) {
    const declared = declaredEncoding(text);
    return declared && /\P{ASCII}/u.test(text) ? legacy().encodeDeclared(text, declared) : UTF8.encode(text);
  },
};

/** Returns undefined for binary data. */
export function decode(bytes: Uint8Array): Decoded | undefined {
  const decoded = decodeCharacters(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
  if (!decoded || decoded.text.includes("\n") || !/\r$|\r.*\r/.test(decoded.text)) return decoded;
  // Lines that all end in a lone CR, as on classic Macs, are decoded to LF, which is all that the parsers know.
  const { name, encode } = decoded.encoding;
  const encoding: Encoding = { name, encode: (text) => encode(text.replace(/\r?\n/g, "\r")) };
  return { ...decoded, text: decoded.text.replaceAll("\r", "\n"), encoding };
}

function decodeCharacters(buffer: Buffer): Decoded | undefined {
  if (buffer[0] === 0xff && buffer[1] === 0xfe) return decodeUtf16(buffer, UTF16LE);
  if (buffer[0] === 0xfe && buffer[1] === 0xff) return decodeUtf16(buffer, UTF16BE);
  const start = buffer.subarray(0, BINARY_PROBE_UNITS);
  if (start.includes(0) && isBinary(start.toString("latin1"))) return undefined;
  if (!isUtf8(buffer)) return legacy().decodeLegacy(buffer);
  const hasMark = buffer[0] === 0xef && buffer[1] === 0xbb && buffer[2] === 0xbf;
  const text = buffer.toString("utf8", hasMark ? 3 : 0);
  if (hasMark) return { text, encoding: UTF8_BOM };
  const declared = declaredEncoding(text);
  if (text.length === buffer.length) return { text, encoding: AS_DECLARED, legacyEncoding: declared };
  return declared ? legacy().decodeLegacy(buffer) : { text, encoding: UTF8 };
}

function legacy(): typeof import("./legacy-encoding") {
  return require("./legacy-encoding");
}

function decodeUtf16(buffer: Buffer, encoding: Encoding): Decoded | undefined {
  if (buffer.length % 2 === 1) return undefined;
  const text = (encoding === UTF16LE ? buffer : Buffer.from(buffer).swap16()).toString("utf16le", 2);
  return isBinary(text.slice(0, BINARY_PROBE_UNITS)) ? undefined : { text, encoding };
}

function isBinary(start: string): boolean {
  const controls = start.match(/[^\P{Cc}\s\x7f-\x9f]/gu)?.length ?? 0;
  return start.includes("\0") && controls > Math.max(1, start.length * MAX_CONTROL_SHARE);
}

function utf8(name: string, mark: string): Encoding {
  const encode: Encoding["encode"] = (text) =>
    text.isWellFormed()
      ? { ok: true, bytes: Buffer.from(mark + text) }
      : refuse("encoding", "The new text holds half of a surrogate pair.", "Write that character as an escape.");
  return { name, encode };
}

function utf16(name: string, order: (units: Buffer) => Buffer): Encoding {
  return { name, encode: (text) => ({ ok: true, bytes: order(Buffer.from(BYTE_ORDER_MARK + text, "utf16le")) }) };
}
