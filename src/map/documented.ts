import type { Snapshot } from "../index/snapshot";
import { classify } from "../languages/classify";
import { isData, shortName } from "../syntax/symbol";
import type { GraphNode } from "./graph";

const MAX_CHARACTERS = 400_000;
const MAX_DEPTH = 3;
const HISTORY = /change|history|news|release/i;

/** A call, or a name with a capital after a dot or a backtick. */
const CODE_NAME = /\w{3,}(?=\()|(?<=[.`])[A-Z]\w{2,}/g;

/** Users call a project's entry points, and its own code does not. So its documentation counts too: up to 1 for much. */
export function documentedIn(snapshot: Snapshot, nodes: readonly GraphNode[]): Map<GraphNode, number> {
  const depthOf = (path: string) => path.split("/").length;
  const pages = [...snapshot.files.keys()]
    .filter(
      (path) =>
        /\.(?:mdx?|rst)$/.test(path) &&
        depthOf(path) <= MAX_DEPTH &&
        !HISTORY.test(path) &&
        classify(path, "").type?.content === "prose",
    )
    .sort((a, b) => depthOf(a) - depthOf(b) || (a < b ? -1 : 1));
  const counts = new Map<string, number>();
  let characters = 0;
  for (const path of pages) {
    const text = characters < MAX_CHARACTERS ? (snapshot.readFile(path)?.text ?? "") : "";
    characters += text.length;
    for (const name of text.match(CODE_NAME) ?? []) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const named = nodes.filter(({ symbol }) => !isData(symbol.kind) && counts.has(shortName(symbol)));
  return new Map(
    [...Map.groupBy(named, ({ symbol }) => shortName(symbol))].flatMap(([name, namesakes]) =>
      namesakes.map(
        (node) => [node, Math.min(1, Math.log2(1 + (counts.get(name) ?? 0)) / 3) / namesakes.length] as const,
      ),
    ),
  );
}
