import iconv from "iconv-lite";
import { detectAll } from "jschardet";

export interface Guess {
  name: string;
  /** The other encodings that are about as likely. Undefined when the bytes are too few to rule any out. */
  rivals?: string[];
}

/** What text is taken to be in when nothing speaks for another encoding. */
export const WESTERN = "windows-1252";

/** Those that source files come in. Leaving out the rare ones makes the guess both better and quicker. */
const ENCODINGS = [
  ...[0, 1, 2, 3, 4, 5, 6, 7].map((number) => `windows-125${number}`),
  ...[1, 2, 5, 7, 15].map((number) => `iso-8859-${number}`),
  ...["cp866", "cp874", "koi8-r", "koi8-u", "cp932", "shift_jis", "euc-jp", "gb18030", "big5", "cp949", "euc-kr"],
];

/** The detector's confidence in a declaration, such as `# coding: gbk`, that fits the bytes. */
const DECLARED = 0.95;
/** An encoding is about as likely as the best when it has this share of its confidence. */
const RIVAL_SHARE = 0.4;
/** Evidence is the number of different bytes beyond ASCII. A lone `©` or `é` is far more often Western than not. */
const EVIDENCE_TO_GUESS = 3;
const EVIDENCE_TO_TRUST = 8;
const MAX_SAMPLE_BYTES = 16_384;
const HEAD_BYTES = 1024;

/** Rare in real text, and what the pairs of bytes of East Asian encodings mostly give when they pass for UTF-8. */
const CHANCE_CHARACTER = /[\u0180-\u036f\u0460-\u07ff]/;

/** The encoding of bytes that are not valid UTF-8, or that declare another. */
export function guessEncoding(bytes: Buffer, declared: string | undefined): Guess {
  const sample = sampleOf(bytes);
  const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;
  const evidence = new Set(sample.filter((byte) => byte >= 0x80)).size;
  const isEnough = evidence >= EVIDENCE_TO_TRUST;

  // The detector rules UTF-8 out for a single invalid byte.
  const asUtf8 = sample.toString();
  const [valid, invalid] = [count(asUtf8, /[^\p{ASCII}\ufffd]/gu), count(asUtf8, /\ufffd/g)];
  const hasMark = bytes.toString("utf8", 0, 3) === "\ufeff";
  const seemsUtf8 = hasMark || (valid > 0 && valid >= 2 * invalid);
  if (declared && iconv.encodingExists(declared)) {
    const asDeclared = iconv.decode(sample, declared);
    const hasPairs = asDeclared.length < sample.length;
    const isChance = hasPairs && CHANCE_CHARACTER.test(asUtf8) && !/[\u0800-\ufffc]/.test(asUtf8);
    if (!/[\x80-\x9f\ufffd]/.test(asDeclared) && (!seemsUtf8 || isChance)) return { name: declared, rivals: [] };
  }
  if (seemsUtf8) return { name: "utf8", rivals: hasMark || isEnough || invalid === 0 ? [] : undefined };

  const ranked = detectAll(sample, { detectEncodings: ENCODINGS, minimumThreshold: 0 });
  const best = ranked[0]?.confidence ?? 0;
  const likely = ranked.flatMap(({ encoding, confidence }) =>
    encoding && confidence >= best * RIVAL_SHARE ? encoding.toLowerCase() : [],
  );
  const [name = WESTERN, ...rivals] = likely;
  // The detector does not tell GB 18030 from its older subset.
  if (name === "gb18030") rivals.push("cp936");
  if (best === DECLARED || isEnough) return { name, rivals };
  return { name: evidence < EVIDENCE_TO_GUESS || likely.includes(WESTERN) ? WESTERN : name };
}

/** The lines that hold a declaration or bytes beyond ASCII. The code around them says nothing of the encoding. */
function sampleOf(bytes: Buffer): Buffer {
  let sample = "";
  // A long line is cut only before a byte below "0", which is never part of a longer character.
  for (const { 0: line, index } of bytes.toString("latin1").matchAll(/[^\n]{1,200}[0-\xff]*\n?/g)) {
    if (sample.length > MAX_SAMPLE_BYTES) break;
    if (/[\x80-\xff]/.test(line) || (index < HEAD_BYTES && /coding|charset/i.test(line))) sample += line;
  }
  return Buffer.from(sample.slice(0, 2 * MAX_SAMPLE_BYTES), "latin1");
}
