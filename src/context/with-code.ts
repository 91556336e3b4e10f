import type { Snapshot } from "../index/snapshot";
import { addPartOf } from "../read/by-task";
import { excerptPacker } from "../read/ranges";
import { fits, mostThatFit } from "../reply/room";
import { estimateTokens } from "../text/tokens";
import { type ListedHit, renderHit } from "./listing";
import { OpenFiles } from "./open-files";

/** Kept free for the note that ends the reply. */
const NOTE_TOKENS = 25;

/** The list takes at most this much of a budget, and a symbol that has to be cut this much of what is left. */
const LIST_SHARE = 0.35;
const HIT_SHARE = 0.6;

/** Cut to less than this, a symbol would be a scrap; only the best hit is worth that. */
const MIN_CUT_TOKENS = 200;

/** As many of the hits as suit the budget, the best of them with their code as it is now. */
export async function withCode(
  snapshot: Snapshot,
  all: readonly ListedHit[],
  task: string,
  budgetTokens: number,
): Promise<ListedHit[]> {
  const listOf = (count: number) =>
    all
      .slice(0, count)
      .map((hit) => `${renderHit(hit, true)}\n`)
      .join("\n");
  const listed = Math.max(
    1,
    mostThatFit(all.length, (count) => fits(listOf(count), budgetTokens * LIST_SHARE)),
  );
  const budget = budgetTokens - NOTE_TOKENS - estimateTokens(listOf(listed));
  const files = new OpenFiles(snapshot.root, snapshot);
  const packer = excerptPacker(listOf(listed));
  for (const [number, hit] of all.slice(0, listed).entries()) {
    const room = budget - packer.tokens;
    if (room < NOTE_TOKENS) break;
    const file = await files.open(hit.path);
    const symbol = file?.symbols.find(({ name, startLine }) => name === hit.name && startLine === hit.start_line);
    if (!file || !symbol || packer.add(file, [{ ...symbol, symbol }], budget)) continue;
    const share = room * HIT_SHARE < MIN_CUT_TOKENS ? room : room * HIT_SHARE;
    if (number === 0 || share >= MIN_CUT_TOKENS) addPartOf(packer, file, symbol, task, share);
  }
  const unplaced = new Map(packer.parts.map(({ file, excerpts }) => [file.path, excerpts]));
  return all.slice(0, listed).map((hit) => {
    const { excerpts, others = [] } = Object.groupBy(unplaced.get(hit.path) ?? [], (it) =>
      it.start_line <= hit.end_line && hit.start_line <= it.end_line ? "excerpts" : "others",
    );
    unplaced.set(hit.path, others);
    return excerpts ? { ...hit, excerpts } : hit;
  });
}
