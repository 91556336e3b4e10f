import { excerptSymbol } from "../read/by-task";
import { excerptOf, type OutlinedFile, renderExcerpts } from "../reply/excerpt";
import { outlineFile } from "../reply/outline-file";
import { fits, mostThatFit } from "../reply/room";
import { estimateTokens } from "../text/tokens";
import { openSource } from "../workspace/source-file";
import { type ListedHit, renderHit } from "./listing";

/** Kept free for the note that ends the reply. */
const NOTE_TOKENS = 25;
/** The list takes at most this much of a budget, and a symbol that has to be cut this much of what is left. */
const LIST_SHARE = 0.35;
const HIT_SHARE = 0.6;
/** Cut to less than this, a symbol would be a scrap; only the best hit is worth that. */
const MIN_CUT_TOKENS = 200;
/** About as many as a reply can hold. */
const MAX_BUDGET_TOKENS = 6500;

/** As many of the hits as suit the budget, the best of them with their code as it is now. */
export async function withCode(
  root: string,
  all: readonly ListedHit[],
  task: string,
  budgetTokens: number,
): Promise<ListedHit[]> {
  const budget = Math.min(budgetTokens, MAX_BUDGET_TOKENS) - NOTE_TOKENS;
  const textOf = (hits: readonly ListedHit[]) => hits.map((hit) => renderHit(hit, true)).join("\n");
  const listed = mostThatFit(all.length, (count) => fits(textOf(all.slice(0, count)), budget * LIST_SHARE));
  let hits = all.slice(0, Math.max(1, listed));
  const files = new Map<string, OutlinedFile | undefined>();
  for (const [number, hit] of [...hits].entries()) {
    const room = budget - estimateTokens(textOf(hits));
    if (room < NOTE_TOKENS) break;
    if (!files.has(hit.path)) files.set(hit.path, await readOutlined(root, hit.path));
    const file = files.get(hit.path);
    const symbol = file?.symbols.find(({ name, line }) => name === hit.name && line === hit.line);
    if (!file || !symbol) continue;
    const fitsWhole = fits(renderExcerpts([excerptOf(file, symbol, symbol)]), room - NOTE_TOKENS);
    const share = fitsWhole || room * HIT_SHARE < MIN_CUT_TOKENS ? room - NOTE_TOKENS / 2 : room * HIT_SHARE;
    if (!fitsWhole && number > 0 && share < MIN_CUT_TOKENS) continue;
    const shown = hits.flatMap((other) => (other.path === hit.path ? (other.excerpts ?? []) : []));
    const excerpts = excerptSymbol(file, symbol, task, share).filter(
      (excerpt) => !shown.some((other) => other.start_line <= excerpt.start_line && excerpt.end_line <= other.end_line),
    );
    const richer = hits.with(number, { ...hit, excerpts });
    if (excerpts.length > 0 && fits(textOf(richer), budget)) hits = richer;
  }
  return hits;
}

async function readOutlined(root: string, path: string): Promise<OutlinedFile | undefined> {
  const source = openSource(root, path);
  return source.ok ? outlineFile(source) : undefined;
}
