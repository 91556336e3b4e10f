import { type OutlinedFile, textOf } from "../reply/excerpt";
import { type CodeSymbol, isContainer, shortName } from "../syntax/symbol";
import type { SymbolPassages } from "./candidates";
import { tokensOf } from "./passages";

/** Less likely symbols have too little to pass on. */
const MIN_GIVING_CHANCE = 0.02;
const HELPER_SHARE = 0.08;
/** In doubt, the answer may lie in any helper. Once one symbol is this sure, only small ones are worth their room. */
const SURE_CHANCE = 0.5;
const SMALL_HELPER_TOKENS = 120;
const MAX_NAMESAKES = 50;
/** A name, with the receiver before it and the bracket after it, if it has them. */
const USE = /(?<![\p{L}\p{N}_$])(?<!\.|->)(?:([\p{L}\p{N}_$]+)(?:\.|->|::))?([\p{L}_$][\p{L}\p{N}_$]*)(\()?/gu;
/** Go's receivers are a letter or two. */
const OWN_RECEIVER = /^(?:\$?this|self|cls|static|\p{Ll}{1,2})$/iu;

/** Raises the chances of what goes with a likely symbol: its members, and the helpers and constants that it uses. */
export function withCompanions(
  file: OutlinedFile,
  candidates: readonly SymbolPassages[],
  chances: readonly number[],
): number[] {
  const gains = new Map<SymbolPassages, number>();
  const give = (to: SymbolPassages, gain: number) => gains.set(to, (gains.get(to) ?? 0) + gain);
  const byName = Map.groupBy(candidates, ({ symbol }) => shortName(symbol));
  for (const [index, giver] of candidates.entries()) {
    const chance = chances[index] ?? 0;
    if (chance < MIN_GIVING_CHANCE) continue;
    const members = candidates.filter(({ symbol }) => isInside(symbol, giver.symbol));
    const memberTokens = tokensOf(members.flatMap(({ passages }) => passages));
    for (const member of members) give(member, (chance * tokensOf(member.passages)) / memberTokens);
    const used = usedBy(file, giver, byName);
    const wanted = used.filter(({ passages }) => chance < SURE_CHANCE || tokensOf(passages) <= SMALL_HELPER_TOKENS);
    for (const helper of wanted) give(helper, (HELPER_SHARE * chance) / Math.sqrt(used.length));
  }
  return candidates.map((candidate, index) => (chances[index] ?? 0) + (gains.get(candidate) ?? 0));
}

/** By the look of the code alone: `total` in `this.total` and `total()`, but not in `other.total` or in prose. */
function usedBy(
  file: OutlinedFile,
  user: SymbolPassages,
  byName: ReadonlyMap<string, SymbolPassages[]>,
): SymbolPassages[] {
  const code = user.passages.flatMap((passage) => (passage.isDoc ? [] : textOf(file, passage))).join("\n");
  const used = new Set<SymbolPassages>();
  for (const [, receiver, name = "", call] of code.matchAll(USE)) {
    const namesakes = name === shortName(user.symbol) ? [] : (byName.get(name) ?? []);
    for (const candidate of namesakes.slice(0, MAX_NAMESAKES)) {
      const { symbol } = candidate;
      const isOwn = OWN_RECEIVER.test(receiver ?? "") || (receiver === undefined && (call || symbol.kind !== "method"));
      const isMeant = isOwn && (namesakes.length === 1 || symbol.parent === user.symbol.parent);
      if (isMeant && !isContainer(symbol)) used.add(candidate);
    }
  }
  return [...used];
}

function isInside(inner: CodeSymbol, outer: CodeSymbol): boolean {
  return inner !== outer && outer.startLine <= inner.startLine && inner.endLine <= outer.endLine;
}
