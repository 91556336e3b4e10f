import { anyOf, type Skimming } from "../skimming";

export const POWERSHELL_SKIMMING: Skimming = {
  layout: "braced",
  literal: anyOf(/<#[\s\S]*?(?:#>|$)|#.*/, /@(["'])\r?\n[\s\S]*?(?:\n\1@|$)/, /'[^']*'|"(?<!`")(?:[^"`]|`[\s\S])*"/),
  // Functions and tests stand in any block.
  opensBody: /(?!)/,
  // The grammar fails on an empty script block.
  rewrites: [[/=[ \t]*\{[ \t]*\}/g, "= 0"]],
};
