import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { type Result, refuse } from "../base/refusal";
import { CONTINUING, extendHash, HEADER_BYTES, type Header, OPENING, ROW_PREFIX_BYTES, slotOf } from "./format";
import { openTensors } from "./safetensors";

const WORD_PIECE = z.object({
  model: z.object({
    type: z.literal("WordPiece"),
    continuing_subword_prefix: z._default(z.string(), "##"),
    vocab: z.record(z.string(), z.int()),
  }),
});

/** A model2vec model's table, or a BERT-style model's word embeddings. */
const TABLE_NAMES = ["embeddings", "embedding.weight", "embeddings.word_embeddings.weight"];

const MAX_NAME_CHARACTERS = 100;

/** Packs the `tokenizer.json` and `model.safetensors` in a folder. */
export function packModelFolder(folder: string, name: string): Result<{ bytes: Uint8Array<ArrayBuffer> }> {
  try {
    const tokenizer = WORD_PIECE.safeParse(JSON.parse(readFileSync(join(folder, "tokenizer.json"), "utf8")));
    if (!tokenizer.success) throw new Error("its tokenizer is not WordPiece");
    const embedding = embeddingsIn(readFileSync(join(folder, "model.safetensors")));
    return { ok: true, bytes: pack(name.slice(-MAX_NAME_CHARACTERS), tokenizer.data.model, embedding) };
  } catch (error) {
    const reason = `The model in ${folder} cannot be used: ${error instanceof Error ? error.message : error}.`;
    return refuse(
      "bad-model",
      reason,
      "Point BOOSTER_MODEL at a static model with a WordPiece tokenizer, or unset it.",
    );
  }
}

/** Returns a function that gives a token's embedding. */
function embeddingsIn(file: Buffer): (token: number) => Float32Array {
  const tensor = openTensors(file);
  const table = TABLE_NAMES.map(tensor).find((found) => found?.shape.length === 2);
  if (!table) throw new Error("it holds no table of embeddings");
  const [rowCount = 0, width = 0] = table.shape;
  const [mapping, weights] = [tensor("mapping")?.values, tensor("weights")?.values];
  return (token) => {
    const row = mapping?.[token] ?? token;
    if (row >= rowCount) throw new Error("its tokenizer has more tokens than its table has rows");
    const weight = weights?.[token] ?? 1;
    return new Float32Array(width).map((_, column) => (table.values[row * width + column] ?? 0) * weight);
  };
}

function pack(
  name: string,
  { vocab, continuing_subword_prefix: prefix }: z.infer<typeof WORD_PIECE>["model"],
  embedding: (token: number) => Float32Array,
): Uint8Array<ArrayBuffer> {
  // Words reach the model in lower case and without punctuation, so no other piece can ever match.
  const pieces = Object.entries(vocab)
    .map(([piece, token]) => ({
      token,
      continues: piece.startsWith(prefix),
      text: piece.startsWith(prefix) ? piece.slice(prefix.length) : piece,
    }))
    .filter(({ text }) => /^[\p{L}\p{N}]+$/u.test(text) && text === text.toLowerCase())
    .sort((a, b) => a.token - b.token);
  const header: Header = {
    name,
    dimensions: Math.ceil(embedding(0).length / 16) * 16,
    rowCount: pieces.length,
    slotCount: 2 ** Math.ceil(Math.log2(2 * pieces.length + 2)),
    longestPiece: pieces.reduce((longest, { text }) => Math.max(longest, text.length), 0),
  };
  const rowsStart = HEADER_BYTES + header.slotCount * 8;
  const rowBytes = ROW_PREFIX_BYTES + header.dimensions;
  const bytes = new Uint8Array(rowsStart + pieces.length * rowBytes);
  new TextEncoder().encodeInto(JSON.stringify(header).padEnd(HEADER_BYTES), bytes.subarray(0, HEADER_BYTES));
  const vocabulary = new Int32Array(bytes.buffer, HEADER_BYTES, header.slotCount * 2);
  for (const [row, { token, continues, text }] of pieces.entries()) {
    const hash = text
      .split("")
      .reduce((hash, unit) => extendHash(hash, unit.charCodeAt(0)), continues ? CONTINUING : OPENING);
    vocabulary.set([hash, row + 1], slotOf(vocabulary, hash));
    const values = embedding(token);
    const scale = values.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0) / 127 || 1;
    const start = rowsStart + row * rowBytes;
    new Float32Array(bytes.buffer, start, 1).set([scale]);
    new Int8Array(bytes.buffer, start + ROW_PREFIX_BYTES).set(values.map((value) => Math.round(value / scale)));
  }
  return bytes;
}
