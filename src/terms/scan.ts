import { characterClass, classes } from "./characters";
import { type Spans, split } from "./split";
import { stemEnd } from "./stem";

export interface Scan extends Spans {
  terms: Int32Array;
  /** The same memory as `codes`. */
  bytes: Buffer;
}

const SHARED_UNITS = 16_384;
const SPACE = 0x20;
const shared = allocate(SHARED_UNITS);

/**
 * The words of a range of text, valid until the next scan. Every byte of a repository passes through here, so it
 * allocates next to nothing, and it works in separate small loops: those the JIT compiles many times faster than one.
 */
export function scanWords(text: string, from = 0, to = text.length): Scan {
  const length = Math.max(0, Math.min(to, text.length) - from);
  const scan = length <= SHARED_UNITS ? shared : allocate(length);
  scan.bytes.write(text.slice(from, from + length), "utf16le");
  scan.codes[length] = SPACE;
  classifyAll(scan.codes, length + 1);
  split(scan, length);
  hashStems(scan);
  return scan;
}

function allocate(units: number): Scan {
  const codes = new Uint16Array(units + 1);
  // `a1a1` has a word for each unit, and their compound.
  const words = units + (units >> 1) + 1;
  const [starts, ends, terms] = [new Int32Array(words), new Int32Array(words), new Int32Array(words)];
  return { codes, bytes: Buffer.from(codes.buffer), count: 0, starts, ends, compounds: new Uint8Array(words), terms };
}

function classifyAll(codes: Uint16Array, length: number): void {
  for (let at = 0; at < length; at++) if (classes[codes[at] ?? 0] === 0) characterClass(codes[at] ?? 0);
}

/** FNV-1a, mixed once more so that its high bits are spread evenly too. */
function hashStems({ codes, count, starts, ends, terms }: Scan): void {
  for (let word = 0; word < count; word++) {
    const start = starts[word] ?? 0;
    const end = stemEnd(codes, start, ends[word] ?? 0);
    let hash = 0x811c9dc5 | 0;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ (codes[at] ?? 0), 0x01000193);
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
    terms[word] = hash ^ (hash >>> 13);
  }
}
