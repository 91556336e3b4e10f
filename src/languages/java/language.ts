import { type Language, SLASHES } from "../language";
import { CLASSES } from "../scoping";
import { JAVA_EDITING } from "./editing";
import { JAVA_SKIMMING } from "./skimming";

export const java: Language = {
  id: "java",
  content: "code",
  grammar: "tree-sitter-java/tree-sitter-java.wasm",
  extensions: ["java"],
  scoping: { ...CLASSES, family: "jvm", reach: "folder" },
  comments: SLASHES,
  skimming: JAVA_SKIMMING,
  editing: JAVA_EDITING,
};
