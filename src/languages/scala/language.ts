import { type Language, SLASHES } from "../language";
import { CLASSES } from "../scoping";
import { SCALA_EDITING } from "./editing";

export const scala: Language = {
  id: "scala",
  content: "code",
  grammar: "tree-sitter-scala/tree-sitter-scala.wasm",
  extensions: ["scala", "sc", "sbt"],
  scoping: { ...CLASSES, family: "jvm" },
  comments: SLASHES,
  editing: SCALA_EDITING,
};
