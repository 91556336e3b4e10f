import { withBlocks } from "./blocks";
import { codeOf } from "./code";
import { findDefinitions } from "./definitions";
import { extensionOf } from "./language";
import { MARKDOWN_EXTENSIONS, markdownSections } from "./markdown";
import { Page } from "./page";
import { loadParser } from "./parser";
import { loadQuery } from "./query";
import { toSymbols } from "./spans";
import type { Outline } from "./symbol";

/** The symbols of one file's text. */
export async function outline(path: string, text: string): Promise<Outline> {
  const page = new Page(text);
  if (MARKDOWN_EXTENSIONS.includes(extensionOf(path))) return { symbols: withBlocks(page, markdownSections(page)) };
  const code = codeOf(path, text);
  if (!code) return { symbols: withBlocks(page, []) };
  const parse = await loadParser(code.language);
  const query = await loadQuery(code.language, "symbols");
  const tree = parse(code.text);
  if (!tree) return { symbols: withBlocks(page, []), failure: "its parser hung or crashed" };
  try {
    return { symbols: withBlocks(page, toSymbols(page, code.language, findDefinitions(query, tree.rootNode))) };
  } finally {
    tree.delete();
  }
}

/** Blocks alone, without a parse. */
export function blockOutline(text: string): Outline {
  return { symbols: withBlocks(new Page(text), []) };
}
