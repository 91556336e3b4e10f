import { PATTERN_NAMES, type PatternName } from "./names";

interface Wording {
  /** What the code has now. */
  from: string;
  /** What it should have. */
  to: string;
  /** Wordings that the shared sentence forms do not cover. */
  also: string;
}

const WORDINGS: Record<PatternName, Wording> = {
  "var-to-const": {
    from: "vars?",
    to: "consts?(?: (?:(?:or|and) )?lets?)?|lets? (?:(?:or|and) )?consts?",
    also: "(?:remove|eliminate|drop|get rid of|modernize|modernise|replace|convert) vars?",
  },
  "arrow-functions": {
    from: "(?:anonymous |regular |normal |callback )?(?:functions?(?: expressions?)?|callbacks?)(?: and bind)?|bind",
    to: "(?:fat )?arrows?(?: functions?)?",
    also: "arrowify(?: functions?| callbacks?)?",
  },
  "async-await": {
    from: "(?:(?:promises?|then|catch|finally|chains?|chaining|(?:error first |node )?callbacks?)(?: and| or)? ?){1,6}",
    to: "async(?: and)? await|await|async(?: functions?)?",
    also: "asyncify",
  },
  "add-types": {
    from: "jsdoc(?: types?| comments?)?",
    to: "(?:typescript |ts )?(?:types|type annotations?)|typescript annotations",
    also: "(?:add|insert|infer) (?:missing )?(?:typescript |ts )?(?:types|typings|type annotations?)(?: from jsdoc)?|annotate (?:with )?types",
  },
};

const CHANGE =
  "(?:convert|change|replace|rewrite|turn|switch|migrate|transform|refactor|update|upgrade|swap|move|modernize|modernise)";

/** Words that neither widen nor narrow a task. */
const FILLER =
  /\b(?:(?:where|when|wherever|if|as) (?:it is |it s )?(?:possible|safe|appropriate|needed)|(?:in|to|for) (?:this|these|the) files?|(?:can|could|would) you|please|kindly|just|thanks|all(?: of)?|every|each|any|the|an?|this|these|my|our|old|legacy|remaining|modern|es6|es2015|style|syntax|keywords?|declarations?|statements?|variables?|calls?|(?:uses?|usages?) of|usages?|files?|code|pattern)\b/g;

/** The pattern that the words ask for, if they ask for nothing else. */
export function patternWordedAs(words: readonly string[]): PatternName | undefined {
  const sentence = words
    .join(" ")
    .toLowerCase()
    .replace(/\s*(?:-+>|=>|→)\s*/g, " to ")
    .replace(/[-_/.,:!?()`'"&]/g, " ")
    .replace(/\s+/g, " ")
    .replace(FILLER, "")
    .replace(/ +/g, " ")
    .trim();
  return PATTERN_NAMES.find((name) => sentenceForms(name).test(sentence));
}

function sentenceForms(name: PatternName): RegExp {
  const wording = WORDINGS[name];
  const [from, to] = [`(?:${wording.from})`, `(?:${wording.to})`];
  const forms = [
    `(?:${CHANGE} )?(?:from )?${from} (?:to|into|with|by|as|for|using|(?:over )?to use) ${to}`,
    `(?:${CHANGE} (?:to|into|with|using|to use)|use|prefer) ${to}(?: (?:instead of|rather than|in place of|over|for) ${from})?`,
    `make (?:${from} (?:use )?|use )${to}`,
    `(?:apply |run )?${name.replaceAll("-", " ")}`,
    wording.also,
  ];
  return new RegExp(`^(?:${forms.join("|")})$`);
}
