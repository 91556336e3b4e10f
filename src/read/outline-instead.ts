import { resolve } from "node:path";
import { MAX_INDEXED_FILE_BYTES } from "../base/limits";
import { claimFirstRead } from "../clients/first-read";
import type { WholeRead } from "../clients/hook-event";
import { classify } from "../languages/classify";
import { wholeReadTokens } from "../ledger/baseline";
import { charge, HOOK } from "../ledger/entry";
import { Ledger } from "../ledger/ledger";
import { outlineFile } from "../reply/outline-file";
import { splitLines } from "../text/lines";
import { estimateTokens } from "../text/tokens";
import { locate } from "../workspace/place";
import { readSource } from "../workspace/source-file";
import { listSymbols, renderSymbolList } from "./symbol-list";

/** Below this, the extra turn costs about what the outline saves. */
const MIN_LINES = 300;
const MAX_OUTLINE_TOKENS = 2000;
const MAX_OUTLINE_SHARE = 1 / 3;

/** What to tell an agent in place of a large source file, or undefined when it should simply have the file. */
export async function outlineInstead(root: string, read: WholeRead): Promise<string | undefined> {
  const place = locate(root, resolve(read.folder ?? root, read.file));
  const source = place.ok ? readSource(place, MAX_INDEXED_FILE_BYTES) : place;
  if (!source.ok || !classify(source.path, source.text).code?.language) return undefined;
  const lineCount = splitLines(source.text).length;
  if (lineCount < MIN_LINES || !claimFirstRead(read.reader, source.absolutePath)) return undefined;
  const file = await outlineFile(source);
  if (file.symbols.every(({ kind }) => kind === "block")) return undefined;
  const budgetTokens = Math.min(MAX_OUTLINE_TOKENS, wholeReadTokens(source.text) * MAX_OUTLINE_SHARE);
  const reply =
    `${source.path} has ${lineCount} lines, so here is its outline. Get the part you need with get_context's ` +
    "read, or Read with offset and limit. If you need all of it, repeat this Read.\n\n" +
    renderSymbolList(listSymbols(file, 0, budgetTokens));
  const ledger = new Ledger();
  ledger.append([charge(root, HOOK, estimateTokens(reply))]);
  ledger.close();
  return reply;
}
