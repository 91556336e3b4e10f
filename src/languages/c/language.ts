import { type Language, SLASHES } from "../language";
import { CLASSES } from "../scoping";
import { C_ATTRIBUTE } from "./attribute";
import { C_EDITING } from "./editing";
import { C_SKIMMING } from "./skimming";

export const c: Language = {
  id: "c",
  content: "code",
  grammar: "tree-sitter-c/tree-sitter-c.wasm",
  extensions: ["c", "h"],
  scoping: { ...CLASSES, family: "c" },
  comments: SLASHES,
  attribute: C_ATTRIBUTE,
  skimming: C_SKIMMING,
  editing: C_EDITING,
};
