/** From the least demanding to the most. */
export type Kind = "wording" | "mechanical" | "routine" | "change" | "hard";

export interface Sign {
  kind: Kind;
  /** The words of the task that showed it. */
  words: string;
}

const any = (...patterns: string[]) => new RegExp(`\\b(?:${patterns.join("|")})\\b`, "i");
const opening = (...patterns: string[]) => new RegExp(`^(?:${patterns.join("|")})\\b`, "i");

const HARD = any(
  "re-?(?:design|architect|structure)|architecture|overhaul|from scratch|trade-?offs?|monolith|microservices",
  "(?:across|throughout) the (?:whole |entire )?(?:codebase|project|system|app)|(?:whole|entire) (?:codebase|system)",
  "root cause|intermittent(?:ly)?|flaky|non-?deterministic|occasionally|only in production|under load|(?:no|nobody) \\w+ why",
  "memory leaks?|segfaults?|corruption|race conditions?|deadlocks?",
  "distributed|consensus|leader election|shard(?:s|ing)|multi-?tenan\\w+|(?:zero|no|without) downtime",
  "(?:write|build|implement|rewrite) (?:an?|the|our) (?:new )?(?:compiler|interpreter|type checker|query planner|scheduler)",
);

/** Something misbehaves, whatever else the task mentions. */
const FAULT = any(
  "bugs?|crash(?:es|ed)?|fails?|failing|ignores|hangs|wrong|\\w+(?:Error|Exception)|does(?: not|n't) work",
);

const WORDING = any(
  "typos?|spelling|misspel\\w+|grammar|reword|rephrase|wording|translate the",
  "docstrings?|doc comments?|jsdoc|javadoc|(?:a|the|some|add|remove|update) comments?(?! (?:form|box|argument|parameter|option|field|section|thread|system|model|feature))",
  "readme|changelog|copyright|licen[cs]e header|broken link|gitignore|alt text",
  "indentation|whitespace|reformat|formatter|prettier|lint (?:warning|error)s?|sort (?:the )?imports",
  "unused (?:import|variable|parameter)s?|commented-out|dead code|console\\.log|(?:log|print|debug) (?:line|statement|message)s?",
);
const LOOK_UP = opening("where (?:is|are|do|does)|which (?:file|function|class|module)s?|list|show me|how many");
const MECHANICAL = opening(
  "rename|bump|inline|mark|deprecate|extract .{1,60} (?:into|to|as) a (?:named )?constant",
  "(?:set|change|increase|decrease|raise|lower|update) .{1,80} to [\"'`]?(?:\\d+|true|false)",
  "(?:change|update|make|set) .{0,60}(?:label|title|text|placeholder|colou?r|font|margin|padding|background|icon)",
);
const ROUTINE = opening("explain|summari[sz]e|describe|document|(?:write|add|create) (?:\\w+ ){0,3}(?:tests?|specs?)");
const NEW_WORK = opening("implement|build|create|add|fix|support|refactor|handle|make|write|replace|remove|migrate");

const COURTESY = /^(?:(?:please|just|can you|could you|i want to|i need to|we need to|let's)\s+)+/i;
const CLAUSE_END = /[.;!?](?:\s+|$)|\n|,? (?:and then|and also|and|then) /;
/** A longer text is a report or a specification, in which a stray "typo" or "thread" says nothing. */
const MAX_SMALL_TASK_WORDS = 40;

const ORDER: readonly Kind[] = ["wording", "mechanical", "routine", "change"];

/** A short task whole, or the opening words of a long one, which say what it is about. */
export function gistOf(task: string): string {
  return task.trim().split(/\s+/, MAX_SMALL_TASK_WORDS).join(" ");
}

/** The kind of a task's most demanding clause. A task that shows no sign is an ordinary change. */
export function kindOf(task: string): Sign {
  const hard = HARD.exec(task);
  if (hard) return { kind: "hard", words: hard[0] };
  if (task.trim().split(/\s+/).length > MAX_SMALL_TASK_WORDS) return { kind: "change", words: "" };
  const clauses = task.split(CLAUSE_END).map((clause) => clause.trim().replace(COURTESY, ""));
  const signs = clauses.filter(Boolean).flatMap((clause, index) => signOf(clause, index === 0) ?? []);
  return signs.toSorted((a, b) => ORDER.indexOf(b.kind) - ORDER.indexOf(a.kind))[0] ?? { kind: "change", words: "" };
}

/** A later clause with no sign is usually the rest of a list, as in "rename a and b". */
function signOf(clause: string, isFirst: boolean): Sign | undefined {
  const tests: [Kind, RegExp][] = [
    ["change", FAULT],
    ["routine", ROUTINE],
    ["wording", LOOK_UP],
    ["wording", WORDING],
    ["mechanical", MECHANICAL],
    ["change", NEW_WORK],
  ];
  for (const [kind, pattern] of tests) {
    const found = pattern.exec(clause);
    if (found) return { kind, words: kind === "change" ? "" : found[0] };
  }
  return isFirst ? { kind: "change", words: "" } : undefined;
}
