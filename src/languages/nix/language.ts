import { type Language, SLASHES } from "../language";
import { FREE_FUNCTIONS } from "../scoping";

export const nix: Language = {
  id: "nix",
  content: "code",
  grammar: "tree-sitter-wasm/out/nix/tree-sitter-nix.wasm",
  extensions: ["nix"],
  hasDottedNames: true,
  signature: "line",
  scoping: FREE_FUNCTIONS,
  comments: { ...SLASHES, line: ["#"] },
};
