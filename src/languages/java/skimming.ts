import { anyOf, CHARACTER, COMMENT, type Skimming, STRING, TEXT_BLOCK } from "../skimming";

export const JAVA_SKIMMING: Skimming = {
  layout: "braced",
  literal: anyOf(COMMENT, TEXT_BLOCK, STRING, CHARACTER),
  opensBody: /^(?![\s\S]*\b(?:class|interface|enum|record|new)\s)[^)]*\)[\w\s,.]*$/,
  mayDefine: /\b(?:class|interface|enum|record) [A-Z]|\bnew [\w.<>?, ]+\([^;{]*\)\s*\{/,
};
