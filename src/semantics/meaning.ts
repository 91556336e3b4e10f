import type { Site } from "./site";

/** What a name refers to. Nothing at all, and surely so, is a local variable or something outside the project. */
export interface Meaning {
  sites: Site[];
  /** False when the sites merely have the name. */
  isSure: boolean;
  /** The files of the module that it is, if it is one. */
  module?: string[];
}

export const NOTHING: Meaning = { sites: [], isSure: true };
export const ANYTHING: Meaning = { sites: [], isSure: false };

export function surely(sites: Site[]): Meaning | undefined {
  return sites.length > 0 ? { sites, isSure: true } : undefined;
}

export function perhaps(sites: Site[]): Meaning {
  return { sites, isSure: false };
}

/** The definitions that belong to no type and no function. */
export function topLevel(sites: readonly Site[]): Site[] {
  return sites.filter(({ symbol }) => !symbol.name.includes("."));
}
