import { type Language, SLASHES } from "../language";
import { CLASSES } from "../scoping";
import { SWIFT_EDITING } from "./editing";
import { SWIFT_SKIMMING } from "./skimming";

export const swift: Language = {
  id: "swift",
  content: "code",
  grammar: "tree-sitter-wasms/out/tree-sitter-swift.wasm",
  extensions: ["swift"],
  scoping: CLASSES,
  comments: SLASHES,
  skimming: SWIFT_SKIMMING,
  editing: SWIFT_EDITING,
};
