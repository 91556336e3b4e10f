import { type Language, SLASHES } from "../language";
import { CLASSES } from "../scoping";
import { PROTOBUF_EDITING } from "./editing";

export const protobuf: Language = {
  id: "protobuf",
  content: "code",
  isSchema: true,
  grammar: "tree-sitter-wasm/out/proto/tree-sitter-proto.wasm",
  extensions: ["proto"],
  scoping: CLASSES,
  comments: SLASHES,
  editing: PROTOBUF_EDITING,
};
