import { HASH, type Language } from "../language";
import { CLASSES } from "../scoping";
import { RUBY_EDITING } from "./editing";

export const ruby: Language = {
  id: "ruby",
  content: "code",
  grammar: "tree-sitter-ruby/tree-sitter-ruby.wasm",
  extensions: ["rb", "rake", "gemspec", "ru"],
  fileNames: ["rakefile", "gemfile", "guardfile", "podfile", "vagrantfile", "brewfile", "fastfile", "capfile"],
  aliases: ["jruby"],
  scoping: {
    ...CLASSES,
    // An attribute's variable, its writer, and a key without a value.
    unseenUses: (name) => new RegExp(String.raw`(?<=@)${name}\b|(?<=def )${name}(?==\()|\b${name}(?=: *[,)}])`, "g"),
  },
  comments: HASH,
  editing: RUBY_EDITING,
};
