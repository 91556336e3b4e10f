import { anyOf, COMMENT, QUOTED, type Skimming, STRING } from "../skimming";

/** After these, a slash opens a regular expression. */
const REGULAR_EXPRESSION = /\/(?<=(?:[(,=:[!&|?{;]|\breturn|=>)\s*\/)(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.){0,200}\])+\//;
const TEMPLATE = /`(?:[^`\\$]|\\[\s\S]|\$\{(?:[^{}`]|`[^`]*`|\{[^{}]*\})*\}|\$)*`/;

export const ECMASCRIPT_SKIMMING: Skimming = {
  layout: "braced",
  literal: anyOf(COMMENT, STRING, QUOTED, TEMPLATE, REGULAR_EXPRESSION),
  // A brace, a slash or a template in a template; JSX; a regular expression that looks like a division.
  mayMisread: /\$\{[^}]{0,200}(?:[{`]|\(\/)|<\/\w+>|\) \/\S/,
  opensBody: /(?:[)=(,[]|=>|\belse|\btry|\breturn|\):[\w\s<>[\]|.,]*\w[>\]]*)\s*$/,
  mayDefine:
    /\b(?:class|interface|enum)\s|\btype [\w$]|\bfunction(?:\s*\*|\s+\w)|[=:]\s*(?:async\s*)?(?:function\b|<|(?:\w+|\((?:[^()]|\([^()]*\))*\))\s*(?::[^=;]{1,200})?=>)|\b(?:describe|it|test|suite|context|useCallback|memo|forwardRef|debounce|throttle|memoize|once)[.(<]|(?:[{,]|\*\/|\/\/.{0,300}\r?\n)\s*(?:(?:async|get|set)\s+|\*\s*)*(?!(?:if|for|while|switch|function)\b)(?:[\w$]+|\[[^\]\n]{1,80}\]|"[^"\n]*"|'[^'\n]*')\s*(?:<.{1,200}>)?\((?:[^()]|\([^()]*\))*\)\s*[{:]|\.prototype\s*=/,
};
