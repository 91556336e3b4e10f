/** The index does not hold what it should: it is damaged, or another process has just rewritten this part. */
export class IndexFault extends Error {}

const CHECKSUM_BYTES = 4;

/** Adds a checksum. SQLite notices damage to its own structure only, not to what it holds. */
export function seal(view: ArrayBufferView): Uint8Array {
  const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  const sealed = Buffer.allocUnsafe(bytes.length + CHECKSUM_BYTES);
  sealed.set(bytes);
  sealed.writeUInt32LE(Bun.hash.crc32(bytes), bytes.length);
  return sealed;
}

export function unseal(sealed: unknown): Uint8Array {
  if (!(sealed instanceof Uint8Array) || sealed.length < CHECKSUM_BYTES) throw new IndexFault("a record is missing");
  const bytes = sealed.subarray(0, -CHECKSUM_BYTES);
  const checksum = new DataView(sealed.buffer, sealed.byteOffset).getUint32(bytes.length, true);
  if (checksum !== Bun.hash.crc32(bytes)) throw new IndexFault("a record is damaged");
  return bytes;
}

export function unsealNumbers(sealed: unknown): Uint32Array {
  const { buffer, byteOffset, length } = unseal(sealed);
  return new Uint32Array(buffer, byteOffset, length / Uint32Array.BYTES_PER_ELEMENT);
}
