import { editing } from "../editing";

export const LUA_EDITING = editing({
  definitions: [/^(?:local )?function ([\w.:]+)/, /^(?:local )?([\w.]+) = function\b/],
  imports: [/^local \w+ = require ?\(?["']([^"']+)/],
  blockWords: { opens: /^(?:if|repeat)\b|\b(?:do|function)\b/, closes: /^(?:end|until)\b|[; ]end[),]*$/ },
  longStrings: [[/\[(=*)\[/, "]$1]"]],
  trustedGrammar: true,
});
