import { C_SKIMMING } from "../c/skimming";
import type { Skimming } from "../skimming";

export const OBJC_SKIMMING: Skimming = {
  ...C_SKIMMING,
  rewrites: [
    [/\btypedef\s+(?:NS|CF)_\w*(?:ENUM|OPTIONS)\s*\([\w ]+,\s*(\w+)\s*\)/g, "enum $1"],
    [/\bRCT_(?:EXPORT_METHOD|EXPORT_BLOCKING_SYNCHRONOUS_METHOD)\(\s*(\w+)[^{};]{0,1000}(?=\{)/g, "- (void)$1 "],
    // A method goes by the first word of its selector. Its types and the rest hold what the grammar stumbles on.
    [/^([-+])[ \t]*\((?:[^()]|\((?:[^()]|\([^()]{0,200}\)){0,200}\)){0,200}\)(?=[ \t]*\w)/gm, "$1 (id)"],
    [/^([-+] \(id\)[ \t]*\w+)[^{};]{0,2000}(?=[{;])/gm, "$1 "],
    [/^(@property)[ \t]*\([^()]*\)/gm, "$1"],
    ...(C_SKIMMING.rewrites ?? []),
  ],
};
