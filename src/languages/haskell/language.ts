import type { Language } from "../language";
import { FREE_FUNCTIONS } from "../scoping";
import { HASKELL_EDITING } from "./editing";

export const haskell: Language = {
  id: "haskell",
  content: "code",
  grammar: "tree-sitter-haskell/tree-sitter-haskell.wasm",
  extensions: ["hs", "hsc"],
  aliases: ["runhaskell", "runghc"],
  hasDottedNames: true,
  signature: "line",
  scoping: FREE_FUNCTIONS,
  comments: { line: ["--"], block: ["{-", "-}"] },
  editing: HASKELL_EDITING,
};
