import { HASH, type Language } from "../language";
import { PYTHON_EDITING } from "./editing";
import { PYTHON_SCOPING } from "./scoping";
import { PYTHON_SKIMMING } from "./skimming";

export const python: Language = {
  id: "python",
  content: "code",
  grammar: "tree-sitter-python/tree-sitter-python.wasm",
  extensions: ["py", "pyi", "pyw", "bzl"],
  fileNames: ["sconstruct", "sconscript", "wscript"],
  aliases: ["pypy", "uv"],
  stubs: /\.pyi$/,
  scoping: PYTHON_SCOPING,
  comments: HASH,
  skimming: PYTHON_SKIMMING,
  bodyOpener: ":",
  editing: PYTHON_EDITING,
};
