import type { Language } from "../language";
import { FREE_FUNCTIONS } from "../scoping";
import { OCAML_EDITING } from "./editing";

export const ocaml: Language = {
  id: "ocaml",
  content: "code",
  grammar: "tree-sitter-wasms/out/tree-sitter-ocaml.wasm",
  extensions: ["ml"],
  scoping: FREE_FUNCTIONS,
  comments: { line: [], block: ["(*", "*)"] },
  bodyOpener: "=",
  editing: OCAML_EDITING,
};
