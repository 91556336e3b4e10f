import { HASH, type Language } from "../language";
import { FREE_FUNCTIONS } from "../scoping";

export const perl: Language = {
  id: "perl",
  content: "code",
  grammar: "tree-sitter-wasm/out/perl/tree-sitter-perl.wasm",
  extensions: ["pl", "pm", "t", "psgi"],
  scoping: FREE_FUNCTIONS,
  comments: HASH,
};
