import { readAsset } from "../base/assets";

let compiled: WebAssembly.Module | undefined;

/** tree-sitter's own code, as this thread runs it. */
export function runtimeModule(): WebAssembly.Module {
  compiled ??= compileRuntime();
  return compiled;
}

export function compileRuntime(): WebAssembly.Module {
  return new WebAssembly.Module(readAsset("tree-sitter.wasm"));
}

/**
 * Threads that share one module also share the work of optimising it. They must end together, and the module with
 * them: a thread that ends takes its pending optimisations along, and the others stay in the interpreter for good.
 */
export function shareRuntimeModule(module: WebAssembly.Module): void {
  compiled ??= module;
}
