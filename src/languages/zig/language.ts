import type { Language } from "../language";
import { CLASSES } from "../scoping";
import { ZIG_EDITING } from "./editing";

export const zig: Language = {
  id: "zig",
  content: "code",
  grammar: "tree-sitter-wasms/out/tree-sitter-zig.wasm",
  extensions: ["zig"],
  scoping: CLASSES,
  comments: { line: ["//"] },
  editing: ZIG_EDITING,
};
