import { type GrepMatch, literalPattern } from "../grep/pattern";
import type { Snapshot } from "../index/snapshot";
import { parseQuery } from "../search/query";
import type { Hit } from "../search/search";
import { enclosing } from "../semantics/site";
import { outline } from "../syntax/outline";
import { shortName } from "../syntax/symbol";
import type { SourceFile } from "../workspace/source-file";

const MAX_NAMES = 4;
const MIN_NAME_WEIGHT = 0.5;
const MAX_OUTLINED = 20;
const MAX_MENTIONS = 5;
const TIME_LIMIT_MS = 2000;

/** Finds a task's names and literal text by scanning files that the index does not hold yet. Definitions come first. */
export async function earlyHits(
  snapshot: Snapshot,
  task: string,
  includes: (path: string) => boolean = () => true,
): Promise<Hit[]> {
  const query = parseQuery(task);
  const mentioned = query.names.filter(({ weight }) => weight >= MIN_NAME_WEIGHT).sort((a, b) => b.weight - a.weight);
  const names = mentioned.slice(0, query.form === "identifier" ? 1 : MAX_NAMES).map(({ name }) => name);
  const patterns = [...new Set([...(query.literal === undefined ? [] : [query.literal]), ...names])].map(
    literalPattern,
  );
  const deadlineMs = performance.now() + TIME_LIMIT_MS;
  const holders: { source: SourceFile; match: GrepMatch; rank: number }[] = [];
  for (const path of patterns.length > 0 ? snapshot.pending.filter(includes) : []) {
    if (performance.now() > deadlineMs) break;
    const source = snapshot.readFile(path);
    const matches = patterns.flatMap((pattern) => pattern.matches(source?.text ?? ""));
    if (!source || !matches[0]) continue;
    // A line that defines something is as a rule less indented than one that uses it.
    const rank = matches.reduce(
      (least, { text }) => Math.min(least, /^\s*(?:import|from|use)\b/.test(text) ? 99 : text.search(/\S/)),
      99,
    );
    holders.push({ source, match: matches[0], rank });
    holders.sort((a, b) => a.rank - b.rank || (a.source.path < b.source.path ? -1 : 1)).splice(MAX_OUTLINED);
  }
  const [definitions, mentions]: [Hit[], Hit[]] = [[], []];
  for (const {
    source: { path, text },
    match,
  } of holders) {
    const { symbols } = await outline(path, text);
    const hit = { path, score: 0, signals: { literal: 1 } };
    const defined = symbols.filter((symbol) => names.includes(shortName(symbol)));
    const around = enclosing(symbols, match.line, () => true);
    if (defined.length > 0) definitions.push(...defined.map((symbol) => ({ ...hit, symbol })));
    else if (around) mentions.push({ ...hit, symbol: around, match });
  }
  return [...definitions, ...mentions.slice(0, MAX_MENTIONS)];
}
