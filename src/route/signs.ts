// The English wording that shows what kind of work a task is.

export const anywhere = (...patterns: string[]) => new RegExp(`\\b(?:${patterns.join("|")})\\b`, "i");
const opening = (...patterns: string[]) => new RegExp(`^(?:${patterns.join("|")})\\b`, "i");

const LARGE_THING =
  "(?:system|engine|layer|backend|frontend|codebase|framework|protocol|pipeline|runtime|platform|stack|app|application|service|database|core)s?";

export const HARD = anywhere(
  // Design.
  "re-?(?:design|architect|structure|think|work)|architecture|overhaul|untangle|decouple|from scratch|trade-?offs?",
  "^(?:design(?! a (?:small|simple))|plan|propose|architect)|a (?:design|strategy|plan) for|how should we|monolith|microservices",
  // Sweeping change.
  `(?:across|throughout) (?:the|our|all) (?:\\w+ )?${LARGE_THING}|(?:whole|entire) ${LARGE_THING}|all (?:of )?its callers`,
  `(?:rewrite|port|replace|split|convert|turn|move|scale) (?:the|our) (?:[\\w-]+ ){0,2}${LARGE_THING}(?= (?:to|from|with|into|in|so|async)|$)`,
  "every (?:\\w+ )?(?:route|endpoint|model|table|module|service|caller|query|key)|(?:zero|no|without) (?:downtime|losing data|data loss)",
  // Faults that hide.
  "root cause|investigate|track down|(?:find|figure|work) out why|(?:can't|cannot) (?:find|reproduce|tell)|(?:no|nobody) \\w+ why",
  "intermittent(?:ly)?|flaky|non-?deterministic|occasionally|sporadic(?:ally)?|randomly|now and then|between runs",
  "only (?:in|on) (?:production|ci|release)|under (?:heavy )?load|(?:go|goes|went) missing",
  "memory (?:leaks?|grows|growth)|segfaults?|use-after-free|undefined behaviou?r|corrupt(?:ion|s|ed)|race conditions?|deadlocks?",
  // Subjects that are hard in themselves.
  "consensus|raft|paxos|crdts?|leader election|shard(?:s|ing)|replication|failover|network partition|exactly-once|lock-free",
  "distributed (?:system|lock|transaction|cache|tracing)s?|multi-?tenan\\w+|event sourcing",
  "(?:write|build|implement|add) (?:an?|the|our) (?:\\w+ )?(?:compiler|interpreter|type checker|query planner|garbage collector|allocator)",
);

/** Something misbehaves, whatever else the clause mentions. */
export const FAULT = anywhere(
  "bugs?|crash(?:es|ed)?|fails?|failing|ignores|hangs|wrong|\\w+(?:Error|Exception)|does(?: not|n't)|no longer",
);

export const TESTS = opening("(?:write|add|create) (?:\\w+ ){0,3}(?:tests?|specs?)");
export const EXPLANATION = opening("explain|summari[sz]e|describe|review|walk me through|how does|why does");

export const LOOK_UP = opening(
  "where (?:is|are|do|does)|which \\w+|what (?:is|are|does)|who (?:calls|uses)|how many|show me|(?:list|find) (?:the|all|every)|look up",
);

const PIECE_OF_CODE =
  "\\S*(?:[_./(`]|[a-z][A-Z])\\S*|code|function|method|class|module|file|loop|test|header|script|line|block|field|button|input";

/** A feature whose name is also that of a piece of text: "add comments to drawings", but not "to the parse function". */
export const FEATURE = new RegExp(
  "^(?:[Ii]mplement|[Bb]uild|[Ss]upport|[Aa]llow|[Ll]et (?:the )?\\w+s)\\b|" +
    `^[Aa]dd (?:comment|label|link|message|badge|todo)s (?:to|on|for|in) (?!(?:\\S+ ){0,3}(?:${PIECE_OF_CODE})e?s?(?:\\W|$))`,
);

export const WORDING = anywhere(
  "typos?|spelling|misspel\\w+|grammar|punctuation|re-?word|rephrase|wording|capitali[sz]\\w+|translate the",
  "docstrings?|jsdoc|javadoc|readme|changelog|release notes?|commit message|copyright|gitignore|\\w+\\.md",
  "indentation|whitespace|reformat|formatter|prettier|lint(?:er)? (?:warning|error)s?|(?:single|double) quotes|tabs (?:with|to) spaces",
  "commented-out|dead code|console\\.log",
);

/** A verb whose object, the words up to the next preposition, ends in one of the nouns. */
function editOf(nouns: string): RegExp {
  const verb =
    "add|put|write|insert|fix|correct|change|update|edit|set|make|use|replace|swap|sort|move|remove|delete|drop|strip|" +
    "get rid of|clean up|turn(?: on| off)?|lower|raise|increase|decrease|reduce|hide|export";
  const preposition = "in|to|from|for|of|on|off|at|with|by|when|that|so|above|before|after|into|back";
  return opening(`(?:${verb}) (?:(?!(?:${preposition}) )\\S+ ){0,4}?(?:${nouns})s?(?=,|$| (?:${preposition}|I|we)\\b)`);
}

export const EDIT_OF_TEXT = editOf(
  "comment|todo|text|label|title|heading|caption|message|string|placeholder|tooltip|link|badge|newline|semicolon|" +
    "print|(?:log|print|debug) (?:line|statement|call)|colou?r|font|margin|padding|background|border|icon|logo",
);

export const EDIT_OF_VALUE = editOf(
  "import|constant|default|value|version|port|url|address|name|timeout|limit|size|width|height|level|interval|threshold|year",
);

export const MECHANICAL = opening(
  "rename|bump|inline|deprecate|mark .{1,60} as (?:deprecated|private|public|final|const|readonly|skipped)",
  "extract .{1,60} (?:into|to|as) a (?:named )?(?:constant|variable)|(?:remove|delete|drop) (?:\\w+ ){0,2}unused",
  "(?:set|change|increase|decrease|raise|lower|update|upgrade|pin) .{1,80} to [\"'`]?(?:\\d+|true|false)",
  "(?:turn|switch) .{0,40}(?:on|off)$|make .{1,40} (?:wider|narrower|taller|bigger|smaller|bold|darker|lighter|blue|red|green)",
  "add \\S+ to the (?:\\w+ )?(?:list|enum|allowlist)|(?:re-?)?export the|swap the order|re-?order|sort the|alphabeti[sz]e",
);

/** Opens a clause that asks for something of its own. */
export const NEW_WORK = opening(
  "implement|build|create|add|fix|support|refactor|handle|make|write|replace|remove|migrate|update|change",
);
