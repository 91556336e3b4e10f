import type { Node, QueryMatch } from "web-tree-sitter";
import type { Code } from "../languages/classify";
import { loadParser } from "./parser";
import { captured, type LoadedQuery, loadQuery } from "./query";
import type { Extent, Import, Local, Spot, Usage, Use } from "./usage";

const MAX_CHAIN_CHARACTERS = 200;

/** Runs a language's uses query. Returns undefined when the grammar hangs or crashes. */
export async function readUsage({ language, text }: Code): Promise<Usage | undefined> {
  const parse = await loadParser(language);
  const query = await loadQuery(language, "uses");
  const tree = parse(text);
  try {
    const matches = tree && query.matches(tree.rootNode);
    return matches && new UsageReader(query, matches).read();
  } finally {
    tree?.delete();
  }
}

class UsageReader {
  /** The matches that make each capture, and the nodes that it takes, in the order of the query's patterns. */
  private readonly captures = new Map<string, { match: QueryMatch; node: Node }[]>();
  private readonly scopeAt: (node: Node) => Extent | undefined;

  constructor(
    private readonly query: LoadedQuery,
    private readonly matches: QueryMatch[],
  ) {
    for (const match of matches.sort((a, b) => a.patternIndex - b.patternIndex)) {
      for (const { name, node } of match.captures) {
        const all = this.captures.get(name);
        if (all) all.push({ match, node });
        else this.captures.set(name, [{ match, node }]);
      }
    }
    this.scopeAt = innermost(this.all("scope").map(({ node }) => node));
  }

  read(): Usage {
    const uses = this.uses();
    const imports = this.imports(uses);
    const locals = this.locals(uses);
    const bases = this.all("base").map(({ match, node }) => ({
      ...spotOf(node),
      name: this.chain(match, "base") ?? "",
    }));
    return { uses: [...uses.values()].sort((a, b) => a.offsetUtf16 - b.offsetUtf16), locals, imports, bases };
  }

  private all(capture: string) {
    return this.captures.get(capture) ?? [];
  }

  private uses(): Map<number, Use> {
    const uses = new Map<number, Use>();
    const importAt = innermost(this.all("import").map(({ node }) => node));
    const calls = new Set(this.all("call").map(({ node }) => node.startIndex));
    const forms = { use: "bare", loose: "loose", member: "member" } as const;
    for (const [capture, form] of Object.entries(forms)) {
      for (const { match, node } of this.all(capture)) {
        const role = importAt(node) ? "import" : calls.has(node.startIndex) ? "call" : "mention";
        const name = this.query.textOf(match, capture) ?? "";
        uses.set(node.startIndex, { ...spotOf(node), name, role, form, receiver: this.chain(match, "receiver") });
      }
    }
    for (const { node } of this.all("words")) for (const use of wordsIn(node)) uses.set(use.offsetUtf16, use);
    for (const { node } of this.all("label")) uses.delete(node.startIndex);
    return uses;
  }

  /** Also ties each import to the name in it. */
  private imports(uses: Map<number, Use>): Import[] {
    return this.matches.flatMap((match) => {
      const node = captured(match, "imported") ?? captured(match, "alias") ?? captured(match, "module");
      if (!node) return [];
      const [imported, alias, module] = ["imported", "alias", "module"].map(
        (part) => match.setProperties?.[part] ?? this.query.textOf(match, part)?.replace(/["'`]/g, ""),
      );
      const isExport = match.setProperties?.exported !== undefined;
      const scope = isExport ? undefined : this.scopeAt(node);
      const binding = { alias: alias ?? imported ?? "", imported, module, isExport, scope };
      const use = uses.get(node.startIndex);
      const aliasNode = captured(match, "alias");
      if (use && module !== undefined) use.binding = binding;
      if (aliasNode && aliasNode.startIndex !== node.startIndex) uses.delete(aliasNode.startIndex);
      return [binding];
    });
  }

  /** Also takes their declarations out of the uses. */
  private locals(uses: Map<number, Use>): Local[] {
    const locals = new Map<number, Local>();
    const keyOf = (node: Node) => `${this.scopeAt(node)?.startUtf16} ${node.text}`;
    const globals = new Set(this.all("global").map(({ node }) => keyOf(node)));
    const aliases = new Set([...this.all("alias"), ...this.all("imported")].map(({ node }) => node.startIndex));
    for (const capture of ["local", "variable"]) {
      for (const { match, node } of this.all(capture)) {
        if (locals.has(node.startIndex) || aliases.has(node.startIndex)) continue;
        if (globals.size > 0 && globals.has(keyOf(node))) continue;
        const [scope, type] = [this.scopeAt(node), this.chain(match, "type")];
        locals.set(node.startIndex, { ...spotOf(node), name: node.text, scope, type, isCallable: capture === "local" });
        if (scope && uses.get(node.startIndex)?.form === "bare") uses.delete(node.startIndex);
      }
    }
    return [...locals.values()];
  }

  /** `a.b` for `a::b`, `a?.b` or `new a.b(c)`; undefined for any other expression. */
  private chain(match: QueryMatch, capture: string): string | undefined {
    const node = captured(match, capture);
    if (!node || node.endIndex - node.startIndex > MAX_CHAIN_CHARACTERS) return undefined;
    const text = this.query.textOf(match, capture)?.replace(/^new |\([^()]*\)$/g, "");
    const dotted = text?.replace(/\s*(?:[?!]?\.|::|->|\\)\s*/g, ".").replace(/^\./, "");
    return dotted !== undefined && /^[\p{L}\p{N}_$.]+$/u.test(dotted) ? dotted : undefined;
  }
}

function spotOf(node: Node): Spot {
  return { line: node.startPosition.row + 1, offsetUtf16: node.startIndex };
}

/** The names in a text that the grammar does not take apart. */
function* wordsIn(node: Node): Generator<Use> {
  let { line } = spotOf(node);
  for (const { 0: word, index } of node.text.matchAll(/"(?:[^"\\]|\\.)*"|\/\/.*|\n|\w+/g)) {
    if (word === "\n") line++;
    else if (/^\w/.test(word))
      yield { line, offsetUtf16: node.startIndex + index, name: word, role: "mention", form: "loose" };
  }
}

/** Finds the innermost of some nodes that holds a given node. */
function innermost(nodes: readonly Node[]): (node: Node) => Extent | undefined {
  const entries: { extent: Extent; outer: number }[] = [];
  const outward = (from: number, offsetUtf16: number) => {
    let at = from;
    for (let entry = entries[at]; entry && entry.extent.endUtf16 <= offsetUtf16; entry = entries[at]) at = entry.outer;
    return at;
  };
  const extents = nodes.map((node) => ({ startUtf16: node.startIndex, endUtf16: node.endIndex }));
  for (const extent of extents.sort((a, b) => a.startUtf16 - b.startUtf16 || b.endUtf16 - a.endUtf16)) {
    entries.push({ extent, outer: outward(entries.length - 1, extent.startUtf16) });
  }
  return ({ startIndex }) => {
    let [low, high] = [0, entries.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((entries[middle]?.extent.startUtf16 ?? 0) <= startIndex) low = middle + 1;
      else high = middle;
    }
    return entries[outward(low - 1, startIndex)]?.extent;
  };
}
