import { type Language, SLASHES } from "../language";
import { FREE_FUNCTIONS } from "../scoping";
import { PHP_EDITING } from "./editing";

export const php: Language = {
  id: "php",
  content: "code",
  grammar: "tree-sitter-php/tree-sitter-php.wasm",
  extensions: ["php", "phtml"],
  shared: { extensions: ["inc", "module", "install", "theme", "profile", "engine", "ctp"], recognisedBy: /<\?php\b/ },
  scoping: {
    ...FREE_FUNCTIONS,
    selfWords: ["$this", "this", "self", "static"],
    baseWord: "parent",
    // A call in another case, and a callable in a string.
    unseenUses: (name) =>
      new RegExp(String.raw`(?<=->|::)${name}(?=\()|(?<=\\|::)${name}(?=['"])|(?<=[\\'"])${name}(?=::\w+['"])`, "gi"),
  },
  comments: { ...SLASHES, line: ["//", "#"] },
  editing: PHP_EDITING,
};
