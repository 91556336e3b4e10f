import { anyOf, CHARACTER, COMMENT, type Skimming, STRING } from "../skimming";

export const GO_SKIMMING: Skimming = {
  layout: "braced",
  literal: anyOf(COMMENT, STRING, CHARACTER, /`[^`]*`/),
  opensBody: /(?<!\b(?:struct|interface)\s*)$(?<=\S\s*)|^$/,
  mayDefine: /\n[ \t]*type [\w(]/,
};
