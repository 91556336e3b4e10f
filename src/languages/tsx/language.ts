import { ECMASCRIPT_EDITING } from "../ecmascript/editing";
import { ECMASCRIPT_SCOPING } from "../ecmascript/scoping";
import { ECMASCRIPT_SKIMMING } from "../ecmascript/skimming";
import { type Language, SLASHES } from "../language";

export const tsx: Language = {
  id: "tsx",
  content: "code",
  grammar: "tree-sitter-typescript/tree-sitter-tsx.wasm",
  extensions: ["tsx"],
  aliases: ["typescriptreact"],
  queries: ["typescript", "ecmascript", "jsx"],
  scoping: ECMASCRIPT_SCOPING,
  comments: SLASHES,
  skimming: ECMASCRIPT_SKIMMING,
  editing: ECMASCRIPT_EDITING,
};
