import { readAsset } from "../text/assets";

let compiled: WebAssembly.Module | undefined;

/** tree-sitter's own code. Threads that share one module also share the work of optimising it. */
export function runtimeModule(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(readAsset("tree-sitter.wasm"));
  return compiled;
}

export function shareRuntimeModule(module: WebAssembly.Module): void {
  compiled ??= module;
}
