import { ECMASCRIPT_EDITING } from "../ecmascript/editing";
import { ECMASCRIPT_SCOPING } from "../ecmascript/scoping";
import { ECMASCRIPT_SKIMMING } from "../ecmascript/skimming";
import { type Language, SLASHES } from "../language";

export const typescript: Language = {
  id: "typescript",
  content: "code",
  grammar: "tree-sitter-typescript/tree-sitter-typescript.wasm",
  extensions: ["ts", "mts", "cts"],
  aliases: ["deno", "bun", "ts-node"],
  stubs: /\.d\.[cm]?ts$/,
  queries: ["typescript", "ecmascript"],
  scoping: ECMASCRIPT_SCOPING,
  comments: SLASHES,
  skimming: ECMASCRIPT_SKIMMING,
  editing: ECMASCRIPT_EDITING,
};
