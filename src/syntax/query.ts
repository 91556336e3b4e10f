import { type Node, Query, type QueryMatch } from "web-tree-sitter";
import { readAsset } from "../base/assets";
import type { Language } from "../languages/language";
import { loadGrammar } from "./parser";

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
}

const queries = new Map<string, Promise<LoadedQuery>>();

/** Compiles a language's query on first use. */
export function loadQuery(language: Language, name: QueryName): Promise<LoadedQuery> {
  const asset = `${language.id}.${name}.scm`;
  const query =
    queries.get(asset) ??
    loadGrammar(language).then((grammar) => prepare(new Query(grammar, new TextDecoder().decode(readAsset(asset)))));
  queries.set(asset, query);
  return query;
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
  return {
    matches(root) {
      const deadlineMs = performance.now() + QUERY_TIMEOUT_MS;
      const isLate = () => performance.now() > deadlineMs;
      const matches = query.matches(root, { maxStartDepth: MAX_DEPTH, progressCallback: isLate });
      return isLate() ? undefined : matches;
    },
    textOf(match, capture) {
      let text = captured(match, capture)?.text;
      for (const strip of strips[match.patternIndex] ?? []) {
        if (strip.capture === capture) text = text?.replace(strip.pattern, "");
      }
      return text;
    },
  };
}
