import { type Language, SLASHES } from "../language";
import { KOTLIN_EDITING } from "./editing";
import { KOTLIN_SCOPING } from "./scoping";
import { KOTLIN_SKIMMING } from "./skimming";

export const kotlin: Language = {
  id: "kotlin",
  content: "code",
  grammar: "@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm",
  extensions: ["kt", "kts"],
  scoping: KOTLIN_SCOPING,
  comments: SLASHES,
  skimming: KOTLIN_SKIMMING,
  editing: KOTLIN_EDITING,
};
