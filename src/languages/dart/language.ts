import { type Language, SLASHES } from "../language";
import { CLASSES } from "../scoping";
import { DART_EDITING } from "./editing";

export const dart: Language = {
  id: "dart",
  content: "code",
  grammar: "tree-sitter-wasms/out/tree-sitter-dart.wasm",
  extensions: ["dart"],
  scoping: CLASSES,
  comments: SLASHES,
  editing: DART_EDITING,
};
