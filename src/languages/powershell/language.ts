import { HASH, type Language } from "../language";
import { FREE_FUNCTIONS } from "../scoping";
import { POWERSHELL_EDITING } from "./editing";
import { POWERSHELL_SKIMMING } from "./skimming";

export const powershell: Language = {
  id: "powershell",
  content: "code",
  grammar: "tree-sitter-powershell/tree-sitter-powershell.wasm",
  extensions: ["ps1", "psm1"],
  aliases: ["pwsh"],
  skimming: POWERSHELL_SKIMMING,
  scoping: FREE_FUNCTIONS,
  comments: { ...HASH, block: ["<#", "#>"] },
  editing: POWERSHELL_EDITING,
};
