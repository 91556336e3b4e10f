import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./scratch";

/** A model folder with the given WordPiece vocabulary, and tensors as `{ name: [dtype, shape, typed array] }`. */
export function modelFolder(pieces, tensors, type = "WordPiece") {
  const folder = scratchFolder();
  const vocab = Object.fromEntries(pieces.map((piece, token) => [piece, token]));
  writeFileSync(join(folder, "tokenizer.json"), JSON.stringify({ model: { type, vocab } }));
  let offset = 0;
  const entries = Object.entries(tensors).map(([name, [dtype, shape, values]]) => {
    offset += values.byteLength;
    return [name, { dtype, shape, data_offsets: [offset - values.byteLength, offset] }];
  });
  const header = Buffer.from(JSON.stringify(Object.fromEntries(entries)));
  const parts = [
    BigUint64Array.of(BigInt(header.length)),
    header,
    ...Object.values(tensors).map((tensor) => tensor[2]),
  ];
  writeFileSync(join(folder, "model.safetensors"), new Uint8Array(Bun.concatArrayBuffers(parts)));
  return folder;
}
