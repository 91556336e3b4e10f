import { type Language, SLASHES } from "../language";
import { FREE_FUNCTIONS } from "../scoping";

export const php: Language = {
  id: "php",
  content: "code",
  grammar: "tree-sitter-php/tree-sitter-php.wasm",
  extensions: ["php", "phtml"],
  scoping: FREE_FUNCTIONS,
  comments: { ...SLASHES, line: ["//", "#"] },
};
