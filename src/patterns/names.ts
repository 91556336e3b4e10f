export const PATTERN_NAMES = ["var-to-const", "arrow-functions", "async-await", "add-types"] as const;

export type PatternName = (typeof PATTERN_NAMES)[number];

/** Whether a path names a file that the patterns can rewrite. */
export function isScriptPath(path: string): boolean {
  return /\.(?:[cm]?[jt]s|[jt]sx)$/i.test(path);
}

export function isTypeScriptPath(path: string): boolean {
  return /\.(?:[cm]?ts|tsx)$/i.test(path);
}
