import type { Language } from "../language";
import { FREE_FUNCTIONS } from "../scoping";
import { CLOJURE_EDITING } from "./editing";

export const clojure: Language = {
  id: "clojure",
  content: "code",
  grammar: "tree-sitter-wasm/out/clojure/tree-sitter-clojure.wasm",
  extensions: ["clj", "cljs", "cljc", "bb"],
  hasDottedNames: true,
  signature: "line",
  scoping: FREE_FUNCTIONS,
  comments: { line: [";"] },
  editing: CLOJURE_EDITING,
};
