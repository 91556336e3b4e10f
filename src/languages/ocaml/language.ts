import type { Language } from "../language";
import { FREE_FUNCTIONS } from "../scoping";

export const ocaml: Language = {
  id: "ocaml",
  content: "code",
  grammar: "tree-sitter-wasms/out/tree-sitter-ocaml.wasm",
  extensions: ["ml"],
  scoping: FREE_FUNCTIONS,
  comments: { line: [], block: ["(*", "*)"] },
  bodyOpener: "=",
};
