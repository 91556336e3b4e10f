import type { Node } from "web-tree-sitter";
import type { Language } from "../../languages/language";
import type { LoadedQuery } from "../../syntax/query";
import type { CodeSymbol } from "../../syntax/symbol";
import type { Page } from "../../text/page";
import { beside, Captures, outermostFirst } from "./captures";
import { Contexts } from "./contexts";
import { declareImports, declareNamed, declareVariables, type FactReader } from "./declarations";
import { Expressions } from "./expressions";
import type { Facts } from "./facts";
import { readAssignments, readNarrowings } from "./flow";
import { declareOutlined, outlinedScopes } from "./outlined";
import { ScopeTree } from "./scope-tree";
import { readParameters, readSignatures } from "./signatures";
import { readTags } from "./tags";
import { readUses } from "./uses";

/** A file's code, and which of its symbols the tree lacks. */
export interface ParsedPart {
  path: string;
  language: Language;
  page: Page;
  symbols: readonly CodeSymbol[];
  omitted: ReadonlySet<number>;
}

const LITERAL_TYPE = /comment|string|heredoc|nowdoc|text|regex|sigil|char(?:acter)?_literal|shebang|hash_bang/;
const literalTypes = new Map<Language, string[]>();

/** Runs a language's uses query on a tree. Returns undefined when that takes too long. */
export function readFacts(
  { path, language, page, symbols, omitted }: ParsedPart,
  root: Node,
  query: LoadedQuery,
): Facts | undefined {
  const matches = query.matches(root);
  if (!matches) return undefined;
  const captures = new Captures(query, matches, page.text);
  const facts: Facts = {
    path,
    language,
    omitted,
    scopes: [],
    entities: [],
    uses: [],
    namespaces: namespacesIn(captures),
    assignments: new Map(),
    narrowings: new Map(),
    tagTests: new Map(),
    labels: captures.starts("label"),
    gaps: root.hasError || query.hasCapture("token") ? "any" : query.hasCapture("name") ? "names" : "none",
    literals: literalsIn(root, language),
  };
  const outlined = query.hasCapture("name") ? [] : outlinedScopes(page, symbols, omitted);
  const scopes = new ScopeTree(
    facts,
    captures,
    outlined.filter(({ startUtf16, endUtf16 }) => startUtf16 < endUtf16),
  );
  const expressions = new Expressions(captures, scopes);
  const contexts = new Contexts(captures, scopes, expressions);
  const reader: FactReader = { captures, scopes, expressions, contexts, declared: new Map() };
  const parameters = readParameters(reader);
  declareOutlined(reader, outlined);
  declareNamed(reader);
  declareImports(reader);
  declareVariables(reader);
  for (const [offsetUtf16, parameter] of parameters) parameter.entity = reader.declared.get(offsetUtf16);
  readSignatures(reader);
  readAssignments(reader);
  readNarrowings(reader);
  readTags(reader);
  facts.uses = readUses(reader);
  return facts;
}

function namespacesIn(captures: Captures): Facts["namespaces"] {
  return captures
    .all("package")
    .map((name) => {
      const { startUtf16, endUtf16 } = beside(name, "where") ?? { startUtf16: -1, endUtf16: Number.MAX_SAFE_INTEGER };
      return { name: captures.textOf(name).replace(/\\/g, "."), startUtf16, endUtf16 };
    })
    .sort(outermostFirst);
}

function literalsIn(root: Node, language: Language): Facts["literals"] {
  const grammar = root.tree.language;
  const types =
    literalTypes.get(language) ??
    grammar.types.filter((type, id) => LITERAL_TYPE.test(type) && grammar.nodeTypeIsNamed(id));
  literalTypes.set(language, types);
  return root.descendantsOfType(types).map(({ startIndex, endIndex, type }) => ({
    startUtf16: startIndex,
    endUtf16: endIndex,
    isComment: type.includes("comment"),
  }));
}
