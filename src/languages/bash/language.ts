import { HASH, type Language } from "../language";
import { FREE_FUNCTIONS } from "../scoping";
import { BASH_EDITING } from "./editing";

export const bash: Language = {
  id: "bash",
  content: "code",
  grammar: "tree-sitter-bash/tree-sitter-bash.wasm",
  extensions: ["sh", "bash", "bats", "ksh", "zsh"],
  fileNames: [".bashrc", ".bash_profile", ".bash_aliases", ".profile", ".zshrc", "pkgbuild", "apkbuild"],
  aliases: ["shell", "shellscript", "dash", "ash"],
  scoping: FREE_FUNCTIONS,
  comments: HASH,
  editing: BASH_EDITING,
};
