import type { Price } from "../prices";
import type { Activity } from "./activity";
import type { Turn } from "./transcript";

/** `prefix` is all that the first request held. `talk` is a turn without calls, with the user's next message. */
export const COST_KINDS = ["prefix", "search", "read", "edit", "command", "other tool", "talk"] as const;

export type CostKind = Activity | "prefix" | "talk";

/** Amounts by kind. */
export class Tally extends Map<CostKind, number> {
  get total(): number {
    return this.values().reduce((sum, amount) => sum + amount, 0);
  }

  add(kind: CostKind, amount: number): this {
    return this.set(kind, (this.get(kind) ?? 0) + amount);
  }

  /** Adds `amount`, shared out in the proportions of `weights`. */
  spread(amount: number, weights: Tally): this {
    const { total } = weights;
    if (total > 0) for (const [kind, weight] of weights) this.add(kind, (amount * weight) / total);
    return this;
  }
}

/** Against the price of input. */
const CACHE_WRITE_FACTOR = 1.25;
const HOUR_CACHE_WRITE_FACTOR = 2;

/**
 * Each turn's dollars, by the kind of call that brought the tokens in. What a call adds to the context is paid for
 * again in every later turn, and so counts for that call's kind each time.
 */
export function* turnCosts(
  turns: readonly Turn[],
  priceOf: (model: string) => Price,
): Generator<{ turn: Turn; activities: Tally; dollars: Tally }> {
  let context = new Tally();
  let contextTokens = 0;
  let previous = new Tally().add("prefix", 1);
  for (const turn of turns) {
    const { input, cacheRead, cacheWrite, hourCacheWrite, output } = turn.usage;
    const price = priceOf(turn.model);
    const uncached = input + cacheWrite + hourCacheWrite;
    const added = Math.max(0, uncached + cacheRead - contextTokens);
    if (uncached + cacheRead < contextTokens) context = compacted(context, uncached + cacheRead);
    contextTokens = uncached + cacheRead;
    const uncachedCost =
      (input + CACHE_WRITE_FACTOR * cacheWrite + HOUR_CACHE_WRITE_FACTOR * hourCacheWrite) * price.input;
    // The newest tokens are the ones that the cache lacks.
    const addedCost =
      added >= uncached ? uncachedCost + (added - uncached) * price.cacheRead : (uncachedCost * added) / uncached;
    const activities = activitiesOf(turn);
    const dollars = new Tally()
      .spread(addedCost / 1e6, previous)
      .spread((uncachedCost + cacheRead * price.cacheRead - addedCost) / 1e6, context)
      .spread((output * price.output) / 1e6, activities);
    yield { turn, activities, dollars };
    context.spread(added, previous);
    previous = activities;
  }
}

/** The prefix stays, and the rest shrinks alike. */
function compacted(context: Tally, tokens: number): Tally {
  const prefix = Math.min(tokens, context.get("prefix") ?? 0);
  return new Tally().spread(tokens - prefix, new Tally(context).set("prefix", 0)).add("prefix", prefix);
}

function activitiesOf({ calls }: Turn): Tally {
  if (calls.length === 0) return new Tally().add("talk", 1);
  return calls.reduce((tally, { activity, characters }) => tally.add(activity, characters + 1), new Tally());
}
