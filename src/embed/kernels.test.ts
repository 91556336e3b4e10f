import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { fuzzing } from "../../test/support/fuzz";
import { loadKernels, scalarKernels } from "./kernels";

const LENGTH = 32;
const ROWS_START = 4 * LENGTH;

test("the loops give the same bits with SIMD and without", () => {
  const rows = fc.int8Array({ minLength: 2 * LENGTH, maxLength: 2 * LENGTH });
  const weights = fc.array(fc.double({ min: -100, max: 100, noNaN: true }).map((weight) => weight + 0.1));
  fc.assert(
    fc.property(rows, weights, (rows, weights) => {
      const [simd, scalar] = [loadKernels, scalarKernels].map((load) => {
        const { memory, accumulate, dot } = load(ROWS_START + rows.length);
        new Int8Array(memory.buffer).set(rows, ROWS_START);
        for (const [turn, weight] of weights.entries()) accumulate(0, ROWS_START + (turn % 2) * LENGTH, LENGTH, weight);
        return [dot(ROWS_START, ROWS_START + LENGTH, LENGTH), ...new Float32Array(memory.buffer, 0, LENGTH)];
      });
      expect(scalar).toEqual(simd);
    }),
    fuzzing(100),
  );
});
