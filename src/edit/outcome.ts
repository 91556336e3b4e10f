import { type Refusal, type RefusalCode, refuse } from "../base/refusal";
import type { MergedLines } from "./draft";

/** Source lines from `start` up to `end`, counted from 0. */
export interface LineSpan {
  start: number;
  end: number;
}

/** An edit that is not applied, with the places that it may have meant. */
export interface Rejection extends Refusal {
  confidence: number;
  places: LineSpan[];
  /** The files that it may have meant. */
  readings?: MergedLines[];
}

/** One way to apply an edit. */
export interface Merge {
  ok: true;
  draft: MergedLines;
  confidence: number;
  /** The edit gave the old text and the new to the letter, and the old stood in no other place. */
  isVerbatim: boolean;
  warnings?: string[];
  /** The source lines that a snippet removes by leaving them out. */
  omitted: number[];
  /** Whether the file is to end with a newline, where the edit changes that. */
  finalNewline?: boolean | undefined;
  /** The refusal to give if the caller wants more confidence. */
  doubt?: Rejection | undefined;
}

export function reject(
  code: RefusalCode,
  reason: string,
  remedy: string,
  places: LineSpan[] = [],
  confidence = 0,
): Rejection {
  return { ...refuse(code, reason, remedy), confidence, places };
}

/** Refuses an amount that is past its limit. */
export function pastLimit(
  what: string,
  amount: number,
  limit: number,
  remedy = "Send it in parts.",
): Rejection | undefined {
  return amount > limit
    ? reject("too-large", `There are ${amount} ${what}; the limit is ${limit}.`, remedy)
    : undefined;
}

/** `lines 3, 9 and 20`. */
export function describePlaces(places: readonly LineSpan[]): string {
  const MAX_NAMED = 5;
  const numbers = [...new Set(places.map((place) => place.start + 1))].map(String);
  const named = numbers.length > MAX_NAMED ? [...numbers.slice(0, MAX_NAMED), "more"] : numbers;
  return named.length === 1 ? `line ${named[0]}` : `lines ${named.slice(0, -1).join(", ")} and ${named.at(-1)}`;
}
