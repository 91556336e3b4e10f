import { anyOf, CHARACTER, COMMENT, type Skimming, STRING } from "../skimming";

export const CSHARP_SKIMMING: Skimming = {
  layout: "braced",
  literal: anyOf(COMMENT, /"""[\s\S]*?"""/, /@\$?"(?:[^"]|"")*"/, STRING, CHARACTER),
  opensBody:
    /^(?![\s\S]*\b(?:class|struct|interface|enum|record|namespace)\s+(?!where\b)[\w@]|[\s\S]*\bextension\s*[(<])[^)]*\)\s*(?:where\b[^=]*)?$/,
  mayDefine:
    /\n[ \t]*(?:static |async )*(?!(?:return|await|new|else|throw)\b)[\w<>[\]?,.]+ \w+(?:<.*>)?\(.*\)\s*(?:\{|=>)/,
  rewrites: [
    // A condition may stand in the middle of a definition. Both its branches count, unless they are pieces of one.
    [/^[ \t]*#[ \t]*el(?:se|if).*\r?\n(?:[^#\n]*\n){0,12}?[^#\n]*[^#;}\s][ \t\r]*\n(?=\s*#[ \t]*e)/gm, ""],
    [/^[ \t]*#[ \t]*(?:if|el|endif).*/gm, ""],
  ],
};
