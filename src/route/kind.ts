import * as signs from "./signs";

/** From the least demanding to the most. */
export type Kind = "wording" | "mechanical" | "routine" | "change" | "hard";

export interface Sign {
  kind: Kind;
  /** The words of the task that showed it. */
  words: string;
}

/** The first that matches a clause decides. */
const SIGNS: readonly [Kind, RegExp][] = [
  ["change", signs.FAULT],
  ["change", signs.FEATURE],
  ["routine", signs.TESTS],
  ["routine", signs.EXPLANATION],
  ["wording", signs.LOOK_UP],
  ["wording", signs.WORDING],
  ["wording", signs.EDIT_OF_TEXT],
  ["mechanical", signs.EDIT_OF_VALUE],
  ["mechanical", signs.MECHANICAL],
  ["change", signs.NEW_WORK],
];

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
  const hard = signs.HARD.exec(task.trim().replace(COURTESY, ""));
  if (hard) return { kind: "hard", words: hard[0] };
  if (task.trim().split(/\s+/).length > MAX_SMALL_TASK_WORDS) return { kind: "change", words: "" };
  const clauses = task.split(CLAUSE_END).map((clause) => clause.trim().replace(COURTESY, ""));
  const found = clauses.filter(Boolean).flatMap((clause, index) => signOf(clause, index === 0) ?? []);
  return found.toSorted((a, b) => ORDER.indexOf(b.kind) - ORDER.indexOf(a.kind))[0] ?? { kind: "change", words: "" };
}

/** A later clause with no sign is usually the rest of a list, as in "rename a and b". */
function signOf(clause: string, isFirst: boolean): Sign | undefined {
  for (const [kind, pattern] of SIGNS) {
    const found = pattern.exec(clause);
    if (found) return { kind, words: kind === "change" ? "" : found[0] };
  }
  return isFirst ? { kind: "change", words: "" } : undefined;
}
