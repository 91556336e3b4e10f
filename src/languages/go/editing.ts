import { ASSIGNMENT, BACKTICKS, editing } from "../editing";

export const GO_EDITING = editing({
  definitions: [/^func \((?:\w+ )?\*?(\w+)[^)]*\) (\w+)/, /^(?:func|type) ([\p{L}\d_]+)/u],
  declarations: [/^(?:var|const) (\w+)/, /^(\w+(?:, \w+)+) :?= /, ASSIGNMENT],
  imports: [/^(?:import )?(?:[\w.]+ )?(?<!return )"([\w./-]+)"$/, /^import ()\($/],
  exit: /^(?:return\b|panic\()|^(?:break|continue)$/,
  longStrings: [BACKTICKS],
  trustedGrammar: true,
  boilerplate: /^package \w+$/,
});
