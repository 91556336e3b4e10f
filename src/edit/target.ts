import type { Language } from "../languages/language";

/** The file that an edit is for. */
export interface Target {
  /** Without their ends. */
  lines: readonly string[];
  /** Empty when the caller has only the text. */
  path: string;
  language: Language | undefined;
  /** The extension, or else the name that the caller gave the language. */
  format: string;
  /** Markdown and the like, where fences, rules and dots are ordinary content. */
  prose: boolean;
  /** What the caller says that the edit does. */
  instructions: string;
}

export function holdsDiffs({ path }: Target): boolean {
  return /\.(?:diff|patch)$/i.test(path);
}
