import { type Language, SLASHES } from "../language";
import { CSHARP_EDITING } from "./editing";
import { CSHARP_SCOPING } from "./scoping";
import { CSHARP_SKIMMING } from "./skimming";

export const csharp: Language = {
  id: "csharp",
  content: "code",
  grammar: "tree-sitter-c-sharp/tree-sitter-c_sharp.wasm",
  extensions: ["cs", "csx"],
  aliases: ["c#", "c_sharp", "c-sharp"],
  scoping: CSHARP_SCOPING,
  comments: SLASHES,
  skimming: CSHARP_SKIMMING,
  editing: CSHARP_EDITING,
};
