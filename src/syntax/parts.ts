import type { Comments } from "../languages/language";
import type { Part } from "../languages/part";
import type { Page } from "../text/page";
import { withBlocks } from "./blocks";
import { listedKeys } from "./listed-keys";
import { withRoutes } from "./routes";
import { excerpt } from "./signature";
import { boundedName, leadStart } from "./spans";
import type { CodeSymbol, Outline } from "./symbol";

const NO_PRELUDES: ReadonlyMap<number, number> = new Map();

/** The outline of a file whose parts were found without a grammar. */
export function outlineParts(page: Page, found: readonly Part[], comments: Comments = { line: [] }): Outline {
  const parts = found.filter(({ name }) => name !== "");
  if (parts[0]?.kind !== "key") return { symbols: withBlocks(page, symbolsOf(page, parts, comments)) };
  const listed = listedKeys(parts);
  const symbols = withBlocks(page, symbolsOf(page, [...listed], comments));
  const unlisted = () =>
    symbolsOf(page, parts, comments)
      .filter((_, index) => !listed.has(parts[index] as Part))
      .map((symbol) => ({ ...symbol, parent: -1 }));
  return { symbols, unlisted };
}

function symbolsOf(page: Page, parts: readonly Part[], comments: Comments): CodeSymbol[] {
  const open: { part: Part; index: number }[] = [];
  return parts.map((part, index) => {
    const { kind, name, line, endLine, depth } = part;
    let floorLine = parts[index - 1]?.line ?? 0;
    for (
      let last = open.at(-1);
      last && (last.part.depth >= depth || last.part.endLine < endLine);
      last = open.at(-1)
    ) {
      floorLine = Math.max(floorLine, last.part.endLine);
      open.pop();
    }
    const parent = open.at(-1)?.index ?? -1;
    open.push({ part, index });
    const startLine = leadStart(page, { comments }, NO_PRELUDES, part.startLine ?? line, floorLine);
    const head = excerpt(page.text, page.startOf(line), page.startOf(line + 1));
    const signature = withRoutes(head.replace(/ [{(]$/, ""), page, part.startLine ?? line, line);
    return { kind, name: boundedName(name), line, startLine, endLine, signature, parent };
  });
}
