// What a language's `symbols.scm` can say:
//
//   @function, @class, ...    the whole definition, by its kind. A function in a type becomes a method.
//   @name                     its name. The first pattern to match a name wins, and one without a kind hides it.
//   @owner                    a qualifier that the definition itself gives, such as a receiver
//   @outer                    a qualifier before that one
//   @taken                    a node that later patterns may not use as a name
//   @end                      a following node that the definition reaches to
//   @prelude                  a decorator or the like. If it ends its line, it belongs to the definition below.
//   @scope                    a region whose variables are local
//   (#strip! @name "regex")   removes the matches from a capture's text
//   (#set! ...)               `namespace`, `methods-only` or `continued`: see `Definition`

import type { Node, QueryMatch } from "web-tree-sitter";
import type { LineRange } from "../text/lines";
import { matchEnd } from "../text/scanning";
import { captured, type LoadedQuery } from "./query";
import { SYMBOL_KINDS, type SymbolKind } from "./symbol";

/** One match of a symbols query. Offsets are into the text that was parsed. */
export interface Definition extends LineRange {
  /** A `scope` has no name, and only makes the variables inside it local. */
  kind: SymbolKind | "scope";
  /** With its owner, where the definition itself names one. */
  name: string;
  line: number;
  startColumn: number;
  startUtf16: number;
  endUtf16: number;
  nameUtf16: number;
  /** Whether its name stays off the types and modules inside it. */
  isNamespace: boolean;
  /** Whether only its methods are its members, and the functions and variables inside it are the file's. */
  hasMethodsOnly: boolean;
  /** Whether a definition of the same name right after it is a further clause of it. */
  isContinued: boolean;
}

export interface Findings {
  definitions: Definition[];
  /** Decorators, attributes and the like, which belong to the definition below them. */
  preludes: LineRange[];
}

const KINDS: readonly Definition["kind"][] = [...SYMBOL_KINDS, "scope"];

const REST_IS_EMPTY = /[ \t]*(?:[\r\n]|#\s|\/\/|$)/y;

/** Runs a symbols query on the tree of a text. Where several patterns match one name, the first in the query wins. */
export function findDefinitions(query: LoadedQuery, root: Node, text: string): Findings | undefined {
  const matches = query.matches(root);
  if (!matches) return undefined;
  const byName = new Map<number, Definition | undefined>();
  const scopes: Definition[] = [];
  const preludes: LineRange[] = [];
  for (const match of matches.sort((a, b) => a.patternIndex - b.patternIndex)) {
    const prelude = captured(match, "prelude");
    // One with more on its line, as in `@Input() name: string`, belongs to that.
    if (prelude && matchEnd(REST_IS_EMPTY, text, prelude.endIndex) !== -1) {
      preludes.push({ startLine: prelude.startPosition.row + 1, endLine: lastLine(prelude) });
    }
    const name = captured(match, "name");
    if (name && byName.has(name.startIndex)) continue;
    const definition = readDefinition(query, match);
    if (name) byName.set(name.startIndex, definition);
    else if (definition) scopes.push(definition);
    for (const { name, node } of match.captures) {
      if (name === "owner" || name === "taken") byName.set(node.startIndex, byName.get(node.startIndex));
    }
  }
  return { definitions: [...byName.values(), ...scopes].filter((found) => found !== undefined), preludes };
}

function readDefinition(query: LoadedQuery, match: QueryMatch): Definition | undefined {
  const whole = match.captures.find(({ name }) => KINDS.some((kind) => kind === name));
  const kind = KINDS.find((kind) => kind === whole?.name);
  if (!whole || !kind) return undefined;
  const name = query.textOf(match, "name") ?? "";
  if (name === "" && kind !== "scope") return undefined;
  const parts = [query.textOf(match, "outer"), query.textOf(match, "owner"), name];
  const nameNode = captured(match, "name") ?? whole.node;
  const last = captured(match, "end") ?? whole.node;
  return {
    kind,
    name: kind === "section" ? name : dotted(parts.filter(Boolean).join(".")),
    line: nameNode.startPosition.row + 1,
    startLine: whole.node.startPosition.row + 1,
    endLine: lastLine(last),
    startColumn: whole.node.startPosition.column,
    startUtf16: whole.node.startIndex,
    endUtf16: last.endIndex,
    nameUtf16: kind === "scope" ? -1 : nameNode.startIndex,
    isNamespace: match.setProperties?.namespace !== undefined,
    hasMethodsOnly: match.setProperties?.["methods-only"] !== undefined,
    isContinued: match.setProperties?.continued !== undefined,
  };
}

function dotted(name: string): string {
  return (name.includes("::") ? name.replace(/\s*::\s*/g, ".") : name).replace(/^\./, "");
}

/** A node that takes in its final newline does not reach the next line. */
function lastLine({ startPosition, endPosition: { row, column } }: Node): number {
  return column === 0 && row > startPosition.row ? row : row + 1;
}
