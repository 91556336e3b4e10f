// Each text has a bit set of the runs of three characters in it, so that grep can pass over most files unread.
// A set bit may stem from another run, but a clear one is proof of absence. The case of ASCII letters is ignored.

const MIN_BITS = 2 ** 9;
const MAX_BITS = 2 ** 19;

/** Source code has about one distinct run for every six characters, so about a third of the bits end up set. */
const BITS_PER_CHARACTER = 0.4;

const KELVIN_SIGN = 0x212a;
const LONG_S = 0x17f;

export function trigramSet(text: string): Uint8Array {
  const wanted = 2 ** Math.ceil(Math.log2(text.length * BITS_PER_CHARACTER));
  const set = new Uint8Array(Math.min(MAX_BITS, Math.max(MIN_BITS, wanted)) / 8);
  const mask = set.length * 8 - 1;
  for (let at = 0, run = 0; at < text.length; at++) {
    run = extended(run, text.charCodeAt(at));
    const bit = hashOf(run) & mask;
    set[bit >>> 3] = (set[bit >>> 3] ?? 0) | (1 << (bit & 7));
  }
  return set;
}

/** Returns a test that holds for the set of every text with `literal` in it, and for few others. */
export function trigramTest(literal: string): (set: Uint8Array) => boolean {
  const hashes: number[] = [];
  for (let at = 0, run = 0; at < literal.length; at++) {
    run = extended(run, literal.charCodeAt(at));
    if (at >= 2) hashes.push(hashOf(run));
  }
  return (set) => {
    const mask = set.length * 8 - 1;
    for (const hash of hashes) if (!((set[(hash & mask) >>> 3] ?? 0) & (1 << (hash & 7)))) return false;
    return true;
  };
}

/** The last three characters, a byte each. Two characters beyond ASCII match `k` and `s` when case is ignored. */
function extended(run: number, code: number): number {
  const plain = code < 0x80 ? code : code === KELVIN_SIGN ? 0x6b : code === LONG_S ? 0x73 : code;
  return ((run << 8) | ((plain | 0x20) & 0xff)) & 0xffffff;
}

function hashOf(run: number): number {
  return Math.imul(run, 0x9e3779b1) >>> 13;
}
