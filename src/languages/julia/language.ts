import { HASH, type Language } from "../language";
import { FREE_FUNCTIONS } from "../scoping";
import { JULIA_EDITING } from "./editing";

export const julia: Language = {
  id: "julia",
  content: "code",
  grammar: "tree-sitter-julia/tree-sitter-julia.wasm",
  extensions: ["jl"],
  bodyOpener: "=",
  scoping: FREE_FUNCTIONS,
  comments: { ...HASH, block: ["#=", "=#"] },
  editing: JULIA_EDITING,
};
