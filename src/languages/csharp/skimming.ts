import { anyOf, CHARACTER, COMMENT, type Skimming, STRING } from "../skimming";

export const CSHARP_SKIMMING: Skimming = {
  layout: "braced",
  literal: anyOf(COMMENT, /"""[\s\S]*?"""/, /@\$?"(?:[^"]|"")*"/, STRING, CHARACTER),
  opensBody:
    /^(?![\s\S]*\b(?:class|struct|interface|enum|record|namespace)\s+(?!where\b)[\w@])[^)]*\)\s*(?:where\b[^=]*)?$/,
  mayDefine:
    /\n[ \t]*(?:static |async )*(?!(?:return|await|new|else|throw)\b)[\w<>[\]?,.]+ \w+(?:<.*>)?\(.*\)\s*(?:\{|=>)/,
};
