import { type Language, SLASHES } from "../language";
import { GO_EDITING } from "./editing";
import { GO_SCOPING } from "./scoping";
import { GO_SKIMMING } from "./skimming";

export const go: Language = {
  id: "go",
  content: "code",
  grammar: "tree-sitter-go/tree-sitter-go.wasm",
  extensions: ["go"],
  aliases: ["golang"],
  scoping: GO_SCOPING,
  comments: SLASHES,
  skimming: GO_SKIMMING,
  editing: GO_EDITING,
};
