import { MAX_REPLY_CHARACTERS } from "../base/limits";
import { estimateTokens } from "../text/tokens";

/** Kept free under the reply limit, for the notes that end a reply. */
const NOTES_CHARACTERS = 1_200;

let clientLimitBytes = Infinity;

/** Lowers the reply limit to that of the one client which this process serves. */
export function limitReplies(maxBytes = Infinity): void {
  clientLimitBytes = maxBytes;
}

/** Whether a finished reply keeps within the reply limit, with `spare` characters left. */
export function isWithinReplyLimit(text: string, spare = 0): boolean {
  return text.length + spare <= MAX_REPLY_CHARACTERS && Buffer.byteLength(text) + spare <= clientLimitBytes;
}

/** Whether a text keeps within a budget, and within the reply limit with room for notes. */
export function fits(text: string, budgetTokens = Infinity, tokens?: number): boolean {
  return isWithinReplyLimit(text, NOTES_CHARACTERS) && (tokens ?? estimateTokens(text)) <= budgetTokens;
}

/** The largest count up to `max` that `isSmallEnough` accepts, or 0. */
export function mostThatFit(max: number, isSmallEnough: (count: number) => boolean): number {
  let low = 0;
  // No reply holds more lines, symbols or characters than this.
  let high = Math.floor(Math.min(max, MAX_REPLY_CHARACTERS));
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (isSmallEnough(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
