import { anyOf, CHARACTER, COMMENT, type Skimming, STRING } from "../skimming";

export const KOTLIN_SKIMMING: Skimming = {
  layout: "braced",
  literal: anyOf(COMMENT, /"""[\s\S]*?"""+/, STRING, CHARACTER, /`[^`\n]*`/),
  opensBody: /\b(?:fun|init)\b(?![\s\S]*\b(?:class|interface|object)\b)/,
  mayMisread: /\$\{[^}\n]*"/,
  mayDefine: /\b(?:fun|class|interface)\s/,
  // After another annotation, the grammar takes this for an expression.
  rewrites: [[/\bannotation(?= class\b)/g, "open"]],
};
