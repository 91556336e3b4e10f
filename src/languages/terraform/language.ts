import { type Language, SLASHES } from "../language";
import { FREE_FUNCTIONS } from "../scoping";

export const terraform: Language = {
  id: "terraform",
  content: "code",
  grammar: "@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm",
  extensions: ["tf", "tfvars", "tofu", "hcl"],
  dataFiles: /\.(?:tfvars|hcl)$/i,
  scoping: FREE_FUNCTIONS,
  comments: { ...SLASHES, line: ["#", "//"] },
};
