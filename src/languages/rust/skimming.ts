import { anyOf, CHARACTER, COMMENT, type Skimming } from "../skimming";

export const RUST_SKIMMING: Skimming = {
  layout: "braced",
  literal: anyOf(COMMENT, /\br(#*)"[\s\S]*?(?:"\1|$)/, /"(?:[^"\\]|\\[\s\S])*"/, CHARACTER),
  opensBody: /\b(?:fn|struct|enum|macro_rules!)\s/,
  mayDefine:
    /\n[ \t]*(?:(?:pub\S*|async|const|unsafe|extern \S+) )*(?:fn|struct|enum|trait|impl|type|mod|macro_rules!)[ <]/,
  rewrites: [
    // The grammar takes a macro's argument for mere tokens, and an `extern` block's contents for items.
    [
      /^([ \t]*)[\w:]+! ?\{(?=[ \t]*\r?\n\s*(?:#!?\[|(?:pub|async|const|static|unsafe|fn|struct|enum|trait|impl|type|mod|use)\b|\w+![ {]))/gm,
      "$1extern {",
    ],
  ],
};
