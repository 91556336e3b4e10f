import { type Language, SLASHES } from "../language";
import { RUST_EDITING } from "./editing";
import { RUST_SCOPING } from "./scoping";
import { RUST_SKIMMING } from "./skimming";

export const rust: Language = {
  id: "rust",
  content: "code",
  grammar: "@vscode/tree-sitter-wasm/wasm/tree-sitter-rust.wasm",
  extensions: ["rs"],
  scoping: RUST_SCOPING,
  comments: SLASHES,
  skimming: RUST_SKIMMING,
  editing: RUST_EDITING,
};
