import { ASSIGNMENT, BACKTICKS, editing } from "../editing";

/** `Name string`, with or without a tag. */
const FIELD = /^(?!(?:return|go|goto|defer|break|continue|package|case)\b)(\w+) +[*[\]\w.]+(?: +`.*`)?(?: +\/\/.*)?$/;

export const GO_EDITING = editing({
  definitions: [/^func \((?:\w+ )?\*?(\w+)[^)]*\) (\w+)/, /^(?:func|type) ([\p{L}\d_]+)/u],
  declarations: [/^(?:var|const) (\w+)/, /^(\w+(?:, \w+)+) :?= /, ASSIGNMENT, FIELD],
  imports: [/^(?:import )?(?:[\w.]+ )?(?<!return )"([\w./-]+)"$/, /^import ()\($/],
  exit: /^(?:return\b|panic\()|^(?:break|continue)$/,
  longStrings: [BACKTICKS],
  trustedGrammar: true,
  boilerplate: /^package \w+$/,
});
