import { type Node, Query, type QueryMatch } from "web-tree-sitter";
import { readAsset } from "../base/assets";
import { remembered } from "../base/remembered";
import type { Language } from "../languages/language";
import { grammarOf, startRuntime } from "./parser";

/** The query files in a language's folder. */
type QueryName = "symbols" | "uses";

/** Nothing deeper in a tree is looked at: a query's cost grows with the square of the depth. */
const MAX_DEPTH = 300;
const QUERY_TIMEOUT_MS = 10_000;

export interface LoadedQuery {
  /** Undefined when the query takes too long. */
  matches(root: Node): QueryMatch[] | undefined;
  /** A capture's text, less what the pattern's `#strip!` directives remove from it. */
  textOf(match: QueryMatch, capture: string): string | undefined;
  /** The same, for a caller that has the text at hand. */
  stripped(match: QueryMatch, capture: string, text: string): string;
  hasCapture(name: string): boolean;
}

const queries = new Map<string, LoadedQuery>();

/** Compiles a language's query on first use. The runtime must have been started. */
export function queryOf(language: Language, name: QueryName): LoadedQuery {
  const asset = `${language.id}.${name}.scm`;
  return remembered(queries, asset, () =>
    prepare(new Query(grammarOf(language), new TextDecoder().decode(readAsset(asset)))),
  );
}

export async function loadQuery(language: Language, name: QueryName): Promise<LoadedQuery> {
  await startRuntime();
  return queryOf(language, name);
}

export function captured(match: QueryMatch, capture: string): Node | undefined {
  for (const { name, node } of match.captures) if (name === capture) return node;
  return undefined;
}

function prepare(query: Query): LoadedQuery {
  const strips = query.predicates.map((predicates) =>
    predicates.flatMap(({ operator, operands: [target, pattern] }) =>
      operator === "strip!" && target?.type === "capture" && pattern?.type === "string"
        ? [{ capture: target.name, pattern: new RegExp(pattern.value, "gs") }]
        : [],
    ),
  );
  const stripped: LoadedQuery["stripped"] = (match, capture, whole) => {
    let text = whole;
    for (const strip of strips[match.patternIndex] ?? []) {
      if (strip.capture === capture) text = text.replace(strip.pattern, "");
    }
    return text;
  };
  return {
    matches(root) {
      const deadlineMs = performance.now() + QUERY_TIMEOUT_MS;
      const isLate = () => performance.now() > deadlineMs;
      const matches = query.matches(root, { maxStartDepth: MAX_DEPTH, progressCallback: isLate });
      return isLate() ? undefined : matches;
    },
    textOf(match, capture) {
      const text = captured(match, capture)?.text;
      return text === undefined ? undefined : stripped(match, capture, text);
    },
    stripped,
    hasCapture: (name) => query.captureNames.includes(name),
  };
}
