import type { SymbolKind } from "../syntax/symbol";
import type { FoundUse } from "./find-uses";
import type { ListedMentions } from "./mentions";

export interface ListedDefinition {
  path: string;
  line: number;
  kind: SymbolKind;
  name: string;
  signature: string;
}

export interface ListedUse {
  path: string;
  line: number;
  text: string;
  role: FoundUse["role"];
  /** The symbol that it stands in, if any. */
  within: { kind: SymbolKind; name: string } | null;
  by_name: boolean;
  test: boolean;
  /** Where the line holds several. */
  count?: number;
}

/** What `booster refs --json` prints. */
export interface References {
  name: string;
  definitions: ListedDefinition[];
  total_definitions: number;
  /** What overrides or implements it, and what it does. */
  overrides?: ListedDefinition[];
  total_overrides?: number;
  uses: ListedUse[];
  total_uses: number;
  next_offset?: number;
  /** With `depth`: the symbols that use a caller. */
  indirect_uses?: { path: string; line: number; within: string | null; through: string; depth: number }[];
  more_indirect_uses?: boolean;
  /** The test files that reach it through its callers. */
  indirect_tests?: string[];
  total_indirect_tests?: number;
  mentions?: ListedMentions;
  calls: (ListedDefinition & { by_name: boolean })[];
  total_calls: number;
  unsearched_files: number;
  /** When nothing is found, the symbols that may have been meant. */
  suggestions: string[];
}

/** Which section of a reply lists a use: sure ones, those by name, tests, then imports. */
export function sectionOf({ test, by_name, role }: ListedUse): 0 | 1 | 2 | 3 {
  return role === "import" ? 3 : test ? 2 : by_name ? 1 : 0;
}
