/** Dollars for a million tokens. */
export interface Price {
  input: number;
  output: number;
  cacheRead: number;
}

/** List prices in December 2026, of each family's latest model. */
export const DOLLARS_PER_MILLION = {
  haiku: { input: 0.1, output: 0.5, cacheRead: 0.01 },
  sonnet: { input: 2, output: 10, cacheRead: 0.1 },
  opus: { input: 4, output: 20, cacheRead: 0.2 },
};

export type PricedModel = keyof typeof DOLLARS_PER_MILLION;

/** As Claude Code 2.1.358 reckons them. */
const BY_VERSION: Record<string, Price> = {
  "fable-5-2": { input: 8, output: 40, cacheRead: 0.2 },
  "haiku-4-5": { input: 1, output: 5, cacheRead: 0.1 },
  "haiku-5-5": DOLLARS_PER_MILLION.haiku,
  "opus-4-6": { input: 5, output: 25, cacheRead: 0.5 },
  "opus-5": { input: 5, output: 25, cacheRead: 0.5 },
  "opus-5-6": DOLLARS_PER_MILLION.opus,
  "sonnet-4-5": { input: 3, output: 15, cacheRead: 0.3 },
  "sonnet-4-6": { input: 3, output: 15, cacheRead: 0.3 },
  "sonnet-5": { input: 2, output: 10, cacheRead: 0.2 },
  "sonnet-5-6": DOLLARS_PER_MILLION.sonnet,
};

/** The price of a model as a transcript names it, such as `claude-sonnet-4-5-20250929`. */
export function listedPrice(model: string): Price | undefined {
  return BY_VERSION[/claude-([a-z]+-\d(?:-\d(?!\d))?)/.exec(model)?.[1] ?? ""];
}
