import { readAsset } from "../base/assets";

/** What wasm/vectors.wat exports. Arguments that are places count bytes in `memory`. */
export interface Kernels {
  memory: WebAssembly.Memory;
  accumulate(sum: number, row: number, length: number, weight: number): void;
  dot(a: number, b: number, length: number): number;
}

const WASM_PAGE_BYTES = 65_536;

export function loadKernels(memoryBytes: number): Kernels {
  const kernels = new WebAssembly.Instance(new WebAssembly.Module(readAsset("vectors.wasm")))
    .exports as unknown as Kernels;
  kernels.memory.grow(Math.ceil(memoryBytes / WASM_PAGE_BYTES));
  return kernels;
}
