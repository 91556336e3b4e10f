import { C_ATTRIBUTE } from "../c/attribute";
import { C_EDITING } from "../c/editing";
import { C_SKIMMING } from "../c/skimming";
import { type Language, SLASHES } from "../language";
import { CLASSES } from "../scoping";

export const cpp: Language = {
  id: "cpp",
  content: "code",
  grammar: "tree-sitter-cpp/tree-sitter-cpp.wasm",
  extensions: [
    "cpp",
    "cc",
    "cxx",
    "c++",
    "hpp",
    "hh",
    "hxx",
    "h++",
    "C",
    "H",
    "inl",
    "ipp",
    "tpp",
    "cppm",
    "cu",
    "ino",
  ],
  aliases: ["cplusplus"],
  shared: {
    extensions: ["h"],
    recognisedBy:
      /^[ \t]*(?:namespace\s+[\w:]*\s*\{|template\s*<|class\s+\w[\w ]*(?:[:{;]|\r?$)|(?:public|private):|using\s+[\w: ]+[=;]|#\s*include\s*<\w+>)/m,
  },
  queries: ["cpp", "c"],
  scoping: { ...CLASSES, family: "c" },
  comments: SLASHES,
  attribute: C_ATTRIBUTE,
  skimming: C_SKIMMING,
  editing: C_EDITING,
};
