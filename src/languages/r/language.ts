import { HASH, type Language } from "../language";
import { FREE_FUNCTIONS } from "../scoping";
import { R_EDITING } from "./editing";

export const r: Language = {
  id: "r",
  content: "code",
  grammar: "@eagleoutice/tree-sitter-r/tree-sitter-r.wasm",
  extensions: ["r"],
  fileNames: [".rprofile"],
  aliases: ["rscript"],
  hasDottedNames: true,
  scoping: FREE_FUNCTIONS,
  comments: HASH,
  editing: R_EDITING,
};
