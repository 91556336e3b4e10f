import { readAsset } from "../base/assets";

/** What wasm/vectors.wat exports. Arguments that are places count bytes in `memory`. */
export interface Kernels {
  memory: { buffer: ArrayBuffer };
  accumulate(sum: number, row: number, length: number, weight: number): void;
  dot(a: number, b: number, length: number): number;
}

const WASM_PAGE_BYTES = 65_536;

export function loadKernels(memoryBytes: number): Kernels {
  const code = readAsset("vectors.wasm");
  // Bun has no WebAssembly SIMD on a processor without AVX.
  if (!WebAssembly.validate(code)) return scalarKernels(memoryBytes);
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code));
  (exports.memory as WebAssembly.Memory).grow(Math.ceil(memoryBytes / WASM_PAGE_BYTES));
  return exports as unknown as Kernels;
}

/** The same loops in JavaScript. They round as the others do, so that both give the same vectors. */
export function scalarKernels(memoryBytes: number): Kernels {
  const buffer = new ArrayBuffer(4 * Math.ceil(memoryBytes / 4));
  const [bytes, floats] = [new Int8Array(buffer), new Float32Array(buffer)];
  return {
    memory: { buffer },
    accumulate(sum, row, length, weight) {
      for (let column = 0, at = sum / 4; column < length; column++, at++) {
        floats[at] = (floats[at] ?? 0) + Math.fround(Math.fround(weight) * (bytes[row + column] ?? 0));
      }
    },
    dot(a, b, length) {
      let sum = 0;
      for (let column = 0; column < length; column++) sum += (bytes[a + column] ?? 0) * (bytes[b + column] ?? 0);
      return sum;
    },
  };
}
