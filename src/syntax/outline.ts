import { MAX_INDEXED_FILE_BYTES } from "../base/limits";
import { type Classification, type Code, classify } from "../languages/classify";
import { Page } from "../text/page";
import { describeSize } from "../text/phrases";
import { withBlocks } from "./blocks";
import { outlineCells } from "./cells";
import { parserOf, startRuntime } from "./parser";
import { outlineParts } from "./parts";
import { queryOf } from "./query";
import { readDefinitions } from "./salvage";
import { sectionsOf } from "./sections";
import { parseSkimmed } from "./skim";
import { toSymbols } from "./spans";
import type { Outline } from "./symbol";

/** The symbols of one file's text. */
export function outline(path: string, text: string): Promise<Outline> {
  return outlineAs(text, classify(path, text));
}

export async function outlineAs(text: string, { type, code }: Classification): Promise<Outline> {
  const cells = type?.cells?.(text);
  if (cells?.length) return outlineCells(cells, (cell, language) => outlineAs(cell, classify("", cell, language)));
  const page = new Page(text);
  if (code) return startRuntime().then(() => outlineCode(page, code));
  if (type?.outliner && text.length > MAX_INDEXED_FILE_BYTES) {
    return { symbols: withBlocks(page, []), failure: `it is larger than ${describeSize(MAX_INDEXED_FILE_BYTES)}` };
  }
  if (type?.outliner) return outlineParts(page, (await type.outliner())(page), type.comments);
  return { symbols: withBlocks(page, sectionsOf(page, type?.headings?.(page) ?? [])) };
}

/** The runtime must have been started. */
export function outlineCode(page: Page, code: Code): Outline {
  const parse = parserOf(code.language);
  const query = queryOf(code.language, "symbols");
  const parsed = parseSkimmed(code, parse);
  try {
    const findings = parsed && readDefinitions(parsed.text, parsed.tree.rootNode, parse, query);
    if (!findings) return { symbols: withBlocks(page, []), failure: "its parser hung or crashed" };
    return { symbols: withBlocks(page, toSymbols(page, parsed.text, code.language, findings)) };
  } finally {
    parsed?.tree.delete();
  }
}

/** Blocks alone, without a parse. */
export function blockOutline(text: string): Outline {
  return { symbols: withBlocks(new Page(text), []) };
}
