import { type Language, SLASHES } from "../language";
import { CLASSES } from "../scoping";
import { SOLIDITY_EDITING } from "./editing";

export const solidity: Language = {
  id: "solidity",
  content: "code",
  grammar: "tree-sitter-wasm/out/solidity/tree-sitter-solidity.wasm",
  extensions: ["sol"],
  scoping: CLASSES,
  comments: SLASHES,
  editing: SOLIDITY_EDITING,
};
