import { ECMASCRIPT_EDITING } from "../ecmascript/editing";
import { ECMASCRIPT_SCOPING } from "../ecmascript/scoping";
import { ECMASCRIPT_SKIMMING } from "../ecmascript/skimming";
import { type Language, SLASHES } from "../language";

export const javascript: Language = {
  id: "javascript",
  content: "code",
  grammar: "tree-sitter-javascript/tree-sitter-javascript.wasm",
  extensions: ["js", "mjs", "cjs", "jsx"],
  fileNames: ["jakefile"],
  aliases: ["node", "nodejs", "javascriptreact"],
  queries: ["javascript", "ecmascript", "jsx"],
  scoping: ECMASCRIPT_SCOPING,
  comments: SLASHES,
  skimming: ECMASCRIPT_SKIMMING,
  editing: ECMASCRIPT_EDITING,
};
