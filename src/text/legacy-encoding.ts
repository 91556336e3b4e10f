// Text that is not plain Unicode. The libraries are large, so this module loads only when such a file is met.
import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { type Refusal, type Result, refuse } from "../base/refusal";
import { declaredEncoding, isOutsideStandard } from "./declared-encoding";
import { type Guess, guessEncoding, WESTERN } from "./guess-encoding";
import { oneLine } from "./phrases";

/** A byte that the encoding would not give back stands in the text as a lone surrogate, which no decoder yields. */
const ESCAPE_BASE = 0xdc00;
const ESCAPED_BYTE = /([\udc80-\udcff])/u;
const MAX_CHARACTER_BYTES = 4;
/** A file with this many is in no one encoding. It is read as Latin-1, in which every byte is valid. */
const MAX_INVALID_BYTES = 10_000;
const BYTE_ORDER_MARK = "\ufeff";
const WORD = /[\w\x80-\uffff]+/g;

export function decodeLegacy(bytes: Buffer) {
  const declared = declaredEncoding(bytes.toString("latin1"));
  const likeliest = guessEncoding(bytes, declared);
  const invalid = iconv.decode(bytes, likeliest.name).split("\ufffd", MAX_INVALID_BYTES + 1).length - 1;
  const guess: Guess = invalid < MAX_INVALID_BYTES ? likeliest : { name: "latin1" };
  const whole = decodeExactly(bytes, guess.name) ?? decodeWithEscapes(bytes, guess.name);
  const mark = whole.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
  const flaw = isUtf8(bytes) ? ` in spite of the declared ${declared}` : " with invalid bytes";
  const name = guess.name === "utf8" ? `utf8${mark && "-bom"}${flaw}` : guess.name;
  const encode = (text: string): Result<{ bytes: Uint8Array }> =>
    newTextRefusal(whole, mark + text, guess, name) ?? { ok: true, bytes: encodeWithEscapes(mark + text, guess.name) };
  const isAmbiguous = name !== WESTERN && !guess.rivals?.every((rival) => iconv.decode(bytes, rival) === whole);
  return { text: whole.slice(mark.length), encoding: { name, encode }, legacyEncoding: name, isAmbiguous };
}

/** For text with no earlier bytes beyond ASCII. Of an encoding that has no table here, only ASCII is sure. */
export function encodeDeclared(text: string, declared: string): Result<{ bytes: Uint8Array }> {
  const name = iconv.encodingExists(declared) ? declared : "ascii";
  return newTextRefusal("", text, { name, rivals: [] }, name) ?? { ok: true, bytes: iconv.encode(text, name) };
}

/** Undefined unless encoding the text gives the same bytes back. */
function decodeExactly(bytes: Buffer, name: string): string | undefined {
  const text = iconv.decode(bytes, name, { stripBOM: false });
  return !text.includes("\ufffd") && iconv.encode(text, name).equals(bytes) ? text : undefined;
}

function decodeWithEscapes(bytes: Buffer, name: string): string {
  const characters = new Map<string, string | undefined>();
  const characterOf = (run: string) =>
    characters.getOrInsertComputed(run, () => decodeExactly(Buffer.from(run, "latin1"), name));
  // The later bytes of a character are never below "0".
  return bytes.toString("latin1").replace(/[\x80-\xff][0-\xff]*/g, (run) => {
    let text = "";
    for (let at = 0, length = 1; at < run.length; at += length) {
      length = 1;
      while (length <= MAX_CHARACTER_BYTES && !characterOf(run.slice(at, at + length))) length++;
      if (length > MAX_CHARACTER_BYTES) length = 1;
      text += characterOf(run.slice(at, at + length)) ?? String.fromCharCode(ESCAPE_BASE + run.charCodeAt(at));
    }
    return text;
  });
}

function encodeWithEscapes(text: string, name: string): Uint8Array {
  const parts = text.split(ESCAPED_BYTE);
  return Buffer.concat(
    parts.map((part, number) => (number % 2 ? Buffer.of(part.charCodeAt(0) - ESCAPE_BASE) : iconv.encode(part, name))),
  );
}

/**
 * A word or a letter that the file already holds gets the bytes that it has there, whatever they mean. All else beyond
 * ASCII must read back as written in every encoding that the file may be in, and in the one that it declares.
 */
function newTextRefusal(before: string, after: string, { name, rivals }: Guess, title: string): Refusal | undefined {
  const declared = declaredEncoding(after);
  const known = foreignWords(before);
  const letters = new Set([...known].join("").match(/[\p{L}\udc80-\udcff]/gu));
  for (const word of foreignWords(after).difference(known)) {
    const text = [...word].filter((character) => !letters.has(character) && !isAscii(character)).join("");
    if (text === "") continue;
    const shown = `"${oneLine(word, 40).toWellFormed()}"`;
    const bytes = iconv.encode(text, name);
    const refusal = (reason: string, remedy = "convert the file to UTF-8") =>
      refuse("encoding", reason, `Keep to ASCII and escapes, or ${remedy} first.`);
    if (declared && name === "utf8") {
      const reason = `It declares ${declared} but reads as UTF-8, so ${shown} could be meant for either.`;
      return refusal(reason, "correct the declaration");
    }
    if (declared && !holds(declared, text, name)) {
      return refusal(`It declares ${declared}, which cannot surely hold ${shown}.`);
    }
    if (decodeExactly(bytes, name) !== text) {
      return refusal(`The encoding is guessed to be ${title}, which cannot hold ${shown}.`);
    }
    if (!rivals?.every((rival) => iconv.decode(bytes, rival) === text)) {
      return refusal(`The encoding is guessed to be ${title}, but that is too unsure to write ${shown}.`);
    }
  }
  return undefined;
}

/** Whether a strict reader of the declared encoding gets the text back from the bytes that `name` gives it. */
function holds(declared: string, text: string, name: string): boolean {
  if (!iconv.encodingExists(declared)) return false;
  // The table named "gbk" has codes that came only with GB 18030.
  const table = declared === "gbk" ? "cp936" : declared;
  return [...text].every((character) => {
    const bytes = iconv.encode(character, name);
    return decodeExactly(bytes, table) === character && !isOutsideStandard(bytes, declared);
  });
}

function foreignWords(text: string): Set<string> {
  const words = new Set<string>();
  for (const [word] of text.replace(BYTE_ORDER_MARK, "").matchAll(WORD)) if (!isAscii(word)) words.add(word);
  return words;
}

function isAscii(text: string): boolean {
  return !/\P{ASCII}/u.test(text);
}
