import { anyOf, CHARACTER, COMMENT, type Skimming, STRING } from "../skimming";

export const KOTLIN_SKIMMING: Skimming = {
  layout: "braced",
  literal: anyOf(COMMENT, /"""[\s\S]*?"""+/, STRING, CHARACTER, /`[^`\n]*`/),
  opensBody: /\b(?:fun|init)\b(?![\s\S]*\b(?:class|interface|object)\b)/,
  mayMisread: /\$\{[^}\n]*"/,
  mayDefine: /\b(?:fun|class|interface)\s/,
  rewrites: [
    // After another annotation, the grammar takes this for an expression.
    [/\bannotation(?= class\b)/g, "open"],
    // It ends a class before a constructor that stands on a line of its own.
    [
      /\b(class \w+(?:<[^\n>]*>)?)[ \t]*\r?\n\s*(?:(?:@[\w.]+(?:\([^()]*\))?|private|internal|protected|public)\s+){0,6}constructor\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)/g,
      "$1",
    ],
  ],
};
