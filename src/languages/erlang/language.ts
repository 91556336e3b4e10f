import type { Language } from "../language";
import { FREE_FUNCTIONS } from "../scoping";
import { ERLANG_EDITING } from "./editing";

export const erlang: Language = {
  id: "erlang",
  content: "code",
  grammar: "tree-sitter-wasm/out/erlang/tree-sitter-erlang.wasm",
  extensions: ["erl", "hrl", "escript"],
  signature: "line",
  scoping: FREE_FUNCTIONS,
  comments: { line: ["%"] },
  editing: ERLANG_EDITING,
};
