import { type Language, SLASHES } from "../language";
import { JAVA_EDITING } from "./editing";
import { JAVA_SCOPING } from "./scoping";
import { JAVA_SKIMMING } from "./skimming";

export const java: Language = {
  id: "java",
  content: "code",
  grammar: "tree-sitter-java/tree-sitter-java.wasm",
  extensions: ["java"],
  scoping: JAVA_SCOPING,
  comments: SLASHES,
  skimming: JAVA_SKIMMING,
  editing: JAVA_EDITING,
};
