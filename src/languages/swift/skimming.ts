import { anyOf, COMMENT, type Skimming, STRING, TEXT_BLOCK } from "../skimming";

/** A string with strings in it: `"\(names["first"])"`. */
const INTERPOLATED = /"(?:[^"\\\n]|\\[^(\n]|\\\((?:[^"()\n]|"[^"\n]*"|\([^()\n]*\))*\))*"/;

export const SWIFT_SKIMMING: Skimming = {
  layout: "braced",
  literal: anyOf(COMMENT, /(#{1,8})"[\s\S]*?(?:"\1|$)/, TEXT_BLOCK, INTERPOLATED, STRING, /`[^`\n]*`/),
  opensBody: /\b(?:func|init|deinit|var|let)\b(?![\s\S]*\b(?:class|struct|enum|protocol|extension|actor)\s)/,
  mayDefine: /\b(?:func|class|struct|enum|typealias|didSet|willSet)\s|^\{\s*get\b/,
  // What is newer than the grammar.
  rewrites: [
    [/~(?=Copyable\b|Escapable\b)|\b(?:consuming|borrowing|sending) (?=\w)|(?<=\bthrows)\([\w. ]+\)/g, ""],
    [/\bmacro( \w+[<(][^#]{0,2000}?)\s*=\s*#externalMacro\([^()]*\)/g, "func$1 {}"],
  ],
};
