/** List prices in December 2026. */
export const DOLLARS_PER_MILLION = {
  haiku: { input: 0.1, output: 0.5 },
  sonnet: { input: 2, output: 10 },
  opus: { input: 4, output: 20 },
};

export type PricedModel = keyof typeof DOLLARS_PER_MILLION;
