export const PATTERN_NAMES = ["var-to-const", "arrow-functions", "async-await", "add-types"] as const;

export type PatternName = (typeof PATTERN_NAMES)[number];
