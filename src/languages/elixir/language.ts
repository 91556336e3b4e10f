import { HASH, type Language } from "../language";
import { FREE_FUNCTIONS } from "../scoping";
import { ELIXIR_EDITING } from "./editing";

export const elixir: Language = {
  id: "elixir",
  content: "code",
  grammar: "tree-sitter-wasms/out/tree-sitter-elixir.wasm",
  extensions: ["ex", "exs"],
  scoping: FREE_FUNCTIONS,
  comments: HASH,
  editing: ELIXIR_EDITING,
};
