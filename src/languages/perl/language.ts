import { HASH, type Language } from "../language";
import { FREE_FUNCTIONS } from "../scoping";
import { PERL_EDITING } from "./editing";

export const perl: Language = {
  id: "perl",
  content: "code",
  grammar: "tree-sitter-wasm/out/perl/tree-sitter-perl.wasm",
  extensions: ["pl", "pm", "t", "psgi"],
  hasDottedNames: true,
  scoping: FREE_FUNCTIONS,
  comments: HASH,
  editing: PERL_EDITING,
};
