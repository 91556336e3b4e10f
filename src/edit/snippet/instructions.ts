import { MAX_STUDIED_CHARACTERS } from "../limits";
import { mentions } from "../lines/shape";
import { wordSet } from "./resemblance";

/** Each kind of verb: the words that mean it at the start of a clause, and those that do wherever they stand. */
const VERBS = {
  adds: [
    "append|prepend|insert|introduce|create|new|include|import|register|define|declare|document|mention|cover|test|extend",
    "add(?:s|ed|ing)?|also|too|as well|another|again|twice|additional|extra",
  ],
  removes: [
    "delete|drop|strip|eliminate|omit|inline|no more|clean|prune|dedupe?",
    "(?<!\\ban? )remov\\w+|no longer|get rid|unused",
  ],
  replaces: [
    "rewrite|substitute|migrate|convert|reimplement|redo",
    "turn\\w* (?:\\S+ ){1,5}into|replac\\w+|renam\\w+|instead|rather than|swap\\w*|switch\\w* (?:to|from|\\w+ to)",
  ],
  moves: ["reorder|hoist|sort|put", "mov(?:e|es|ed|ing)|first|last|earlier|later|before|after"],
  changes: [
    "change|update|fix|correct|modify|adjust|edit|tweak|bump|upgrade|downgrade|increase|decrease|reduce|lower|shorten|lengthen|simplify|refactor|optimi[sz]e|reword|rephrase|clarify",
    "from \\S+ to",
  ],
  mayChange: [
    "use|make|set|turn|pin|raise(?! (?:an?|on|if|when|unless|\\w*Error)\\b)|improve|better|tighten|loosen|relax|only|prefer|avoid|stop|don't|do not|never|disable|point|speed|skip|keep",
    "should|now|not|enough",
  ],
} as const;

type Verb = keyof typeof VERBS;

const CLAUSE_START = String.raw`(?:^\W*|[,;.:] |\b(?:and|then|please|to) )`;

/** A place beside something that a phrase names. One with no phrase, such as "at the top", cannot be found by name. */
export interface NamedPlace {
  side: "after" | "before";
  phrase: string;
}

const PLACE =
  /\b(?:(after|below|beneath|under(?:neath)?|following|between|next to|beside)|before|above|ahead of|in front of) (.+?)(?=[,;:]|\.(?: |$)| (?:and|that|which|so|to|with|for|in|when|if) |$)|\b(?:(?:at|to|near) the (?:very )?(?:top|start|beginning)|as the (?:first|second)|alphabetical|sorted)/gi;

/** What an edit's instructions say that it does. Only English verbs are known; other instructions say nothing of that. */
export class Instructions {
  /** There are no instructions. */
  readonly isSilent: boolean;
  readonly adds: boolean;
  readonly removes: boolean;
  readonly replaces: boolean;
  readonly moves: boolean;
  /** It says outright that what is there changes or goes. */
  readonly changes: boolean;
  /** It says that, or has a word such as "use" or "make", which often means it. */
  readonly alters: boolean;
  /** It adds, and does nothing else. */
  readonly onlyAdds: boolean;
  /** Where it says that something goes, unless that is last. */
  readonly places: NamedPlace[];
  readonly text: string;

  constructor(instructions: string) {
    const text = instructions.slice(0, MAX_STUDIED_CHARACTERS * 4).trim();
    const says = (verb: Verb) => {
      const [leading, anywhere] = VERBS[verb];
      return new RegExp(`${CLAUSE_START}(?:${leading})s?\\b(?![(._])|\\b(?:${anywhere})\\b(?![(_])`, "i").test(text);
    };
    this.text = text;
    this.isSilent = text === "";
    [this.adds, this.removes, this.replaces] = [says("adds"), says("removes"), says("replaces")];
    this.moves = says("moves") && (!this.adds || /\bmov(?:e|ing)/i.test(text));
    this.changes = this.removes || this.replaces || says("changes");
    this.alters = this.changes || (!this.adds && says("mayChange"));
    this.onlyAdds = this.adds && !this.alters && !this.moves;
    this.places = [...text.matchAll(PLACE)].map(([, after, phrase = ""]) => ({
      side: after ? "after" : "before",
      phrase,
    }));
  }

  /** Whether it has a name, or its last part. */
  names(name: string): boolean {
    return mentions(this.text, name) || mentions(this.text, /[\p{L}\d_$-]*(?=\W*$)/u.exec(name)?.[0] ?? "");
  }

  hasAnyOf(words: ReadonlySet<string>): boolean {
    // "logging" has `log`.
    const stems = this.text.replace(/(?<=\w{3})(?:ing|ed)\b/g, "").replace(/(\w)\1\b/g, "$1");
    return !wordSet(`${this.text} ${stems}`).isDisjointFrom(words);
  }
}
