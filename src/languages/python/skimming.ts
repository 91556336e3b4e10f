import { anyOf, QUOTED, type Skimming, STRING, TEXT_BLOCK } from "../skimming";

export const PYTHON_SKIMMING: Skimming = {
  layout: "indented",
  literal: anyOf(/#[^\n]*/, TEXT_BLOCK, /'''(?:[^\\]|\\[\s\S])*?'''/, STRING, QUOTED),
  mayMisread: /\b[ft]["']/,
  definition: /(?:async[ \t]+)?def\s|class\s/,
};
