import { type Excerpt, type OutlinedFile, renderExcerpts } from "../reply/excerpt";
import { fits } from "../reply/room";
import type { RatedPassage, RatedSymbol } from "./relevance";
import { excerptsFor } from "./selection";

/** How much a reply may hold. Only likely passages take it past its aim. */
export interface Allowance {
  aimTokens: number;
  maxTokens: number;
}

/**
 * What it is worth to hold the needed code, about a further turn of an agent: a passage is shown when its chance
 * times this pays for its tokens. A caller who gives a large budget thinks it worth more.
 */
const WORTH_TOKENS = 14_000;
const WORTH_PER_BUDGET_TOKEN = 2.5;
/** A header, and the reader's effort of a further jump. */
const OVERHEAD_TOKENS = 50;
const MIN_CHANCE = 0.01;
const MIN_CHANCE_PAST_AIM = 0.02;
/** Among many equal matches, as in a log, none is likely. Those with this share of the best chance still fill the aim. */
const NEAR_BEST = 0.8;
/** From this chance on, a symbol comes with its own declaration and its class's. */
const LEADING_CHANCE = 0.15;
const MAX_TRIES = 200;

/** The best passage, then the others by their chance for each token, while they are worth it and fit. */
export function pack(
  file: OutlinedFile,
  rated: readonly RatedSymbol[],
  { aimTokens, maxTokens }: Allowance,
): Excerpt[] {
  const best = bestPassage(rated);
  const worthTokens = Math.max(WORTH_TOKENS, WORTH_PER_BUDGET_TOKEN * aimTokens);
  const value = ({ tokens, chance }: RatedPassage) => (chance * worthTokens) / (tokens + OVERHEAD_TOKENS);
  const isWorthIt = (passage: RatedPassage) =>
    (passage.chance >= MIN_CHANCE && value(passage) >= 1) || passage.chance >= NEAR_BEST * (best?.chance ?? 0);
  const others = rated
    .flatMap(({ passages }) => passages)
    .filter((it) => it !== best && it.tokens <= maxTokens && isWorthIt(it))
    .sort((a, b) => value(b) - value(a));
  const leading = new Set(rated.filter((it, rank) => rank === 0 || it.chance >= LEADING_CHANCE).map((it) => it.symbol));

  const chosen: RatedPassage[] = [];
  let excerpts: Excerpt[] = [];
  for (const passage of best ? [best, ...others.slice(0, MAX_TRIES)] : []) {
    const widened = excerptsFor(file, [...chosen, passage], leading);
    const isLikely = passage === best || passage.chance >= MIN_CHANCE_PAST_AIM;
    if (fits(renderExcerpts(widened), isLikely ? maxTokens : aimTokens)) {
      chosen.push(passage);
      excerpts = widened;
    } else if (passage === best) {
      // Lesser code in its place would mislead.
      break;
    }
  }
  return excerpts;
}

export function bestPassage(rated: readonly RatedSymbol[]): RatedPassage | undefined {
  return rated[0]?.passages.reduce((best, passage) => (passage.chance > best.chance ? passage : best));
}
