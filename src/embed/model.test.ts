import { expect, test } from "bun:test";
import { modelFolder } from "../../test/support/model";
import { Model } from "./model";
import { packModelFolder } from "./pack";

const PIECES = ["[UNK]", "token", "to", "##ken", "##s", "cart"];
const ROWS = [9, 9, 1, 0, 5, 5, 5, 5, 0, 1, -1, 0];

async function vectorOf(word, tensors) {
  const model = await Model.open(new Blob([packModelFolder(modelFolder(PIECES, tensors), "test").bytes]));
  const rows = model.piecesOf(Buffer.from(word), 0, word.length);
  const [vector] = await model.embed([{ rows, weights: rows.map(() => 1) }]);
  return [...vector.subarray(0, 2)];
}

test.each([
  ["F32", Float32Array],
  ["F16", Float16Array],
  ["I8", Int8Array],
])("a word's vector is the sum of its longest pieces, from a table of %s", async (dtype, Values) => {
  const tensors = { embeddings: [dtype, [6, 2], Values.from(ROWS)] };
  expect(await vectorOf("tokens", tensors)).toEqual([127, 127]);
  expect(await vectorOf("cart", tensors)).toEqual([-127, 0]);
  expect(await vectorOf("tokenx", tensors)).toEqual([0, 0]);
});

test("a model's mapping and weights are applied", async () => {
  const vector = await vectorOf("tokens", {
    embeddings: ["F32", [2, 2], Float32Array.of(1, 0, 0, 1)],
    mapping: ["I64", [6], BigInt64Array.of(0n, 1n, 0n, 0n, 0n, 0n)],
    weights: ["F64", [6], Float64Array.of(1, 4, 1, 1, 1, 1)],
  });
  expect(vector).toEqual([32, 127]);
});

test.each([
  ["is not WordPiece", { embeddings: ["F32", [6, 2], Float32Array.from(ROWS)] }, "BPE"],
  ["no table", { other: ["F32", [6, 2], Float32Array.from(ROWS)] }, "WordPiece"],
  ["more tokens", { embeddings: ["F32", [1, 2], Float32Array.of(1, 2)] }, "WordPiece"],
  ["cut short", { embeddings: ["F32", [6, 2], Float32Array.of(1, 2)] }, "WordPiece"],
])("a model is refused with the words %p", (cause, tensors, type) => {
  expect(packModelFolder(modelFolder(PIECES, tensors, type), "test").reason).toContain(cause);
});
