import { HASH, type Language } from "../language";
import { FREE_FUNCTIONS } from "../scoping";

export const graphql: Language = {
  id: "graphql",
  content: "code",
  isSchema: true,
  grammar: "tree-sitter-wasm/out/graphql/tree-sitter-graphql.wasm",
  extensions: ["graphql", "graphqls", "gql"],
  scoping: FREE_FUNCTIONS,
  comments: HASH,
};
