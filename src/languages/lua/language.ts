import type { Language } from "../language";
import { FREE_FUNCTIONS } from "../scoping";
import { LUA_EDITING } from "./editing";

export const lua: Language = {
  id: "lua",
  content: "code",
  grammar: "@tree-sitter-grammars/tree-sitter-lua/tree-sitter-lua.wasm",
  extensions: ["lua"],
  aliases: ["luajit"],
  scoping: FREE_FUNCTIONS,
  comments: { line: ["--"], block: ["--[[", "]]"] },
  editing: LUA_EDITING,
};
