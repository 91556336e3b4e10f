import type { Result } from "../base/refusal";
import { splitLines } from "../text/lines";
import { applySplices } from "../text/splice";
import { badConfig, type Fields, type Patched } from "./config-format";
import { renderJson } from "./json-members";
import { appendParagraph, type ConfigText, lineEndOf, removeParagraph } from "./paragraph";

const START = "<!-- booster:start -->";
const END = "<!-- booster:end -->";

/** Adds `text` between markers to a Markdown file, or renews what stands there. Only a new file gets `frontMatter`. */
export function setBlock(content: ConfigText, text: string, frontMatter?: Fields): Patched {
  const found = findBlock(content ?? "");
  if (!found.ok) return found;
  const lines = [START, ...splitLines(text), END];
  if (found.block) {
    return {
      ok: true,
      content: applySplices(content ?? "", [{ ...found.block, text: lines.join(lineEndOf(content)) }]),
    };
  }
  const fields = Object.entries(frontMatter ?? {}).map(([name, value]) => `${name}: ${renderJson(value)}`);
  const header = !content && fields.length > 0 ? ["---", ...fields, "---"] : [];
  return { ok: true, content: appendParagraph(content, [...header, ...lines]) };
}

export function hasBlock(content: ConfigText): boolean {
  const found = findBlock(content ?? "");
  return found.ok && found.block !== undefined;
}

export function removeBlock(content: ConfigText): Patched {
  const found = findBlock(content ?? "");
  if (!found.ok) return found;
  const { block } = found;
  return block ? removeBlock(removeParagraph(content ?? "", block.startUtf16, block.endUtf16)) : { ok: true, content };
}

/** For a file that `setBlock` made: it goes with its front matter, unless the user has added text. */
export function removeBlockFile(content: ConfigText): Patched {
  const removed = removeBlock(content);
  const isEmptied =
    removed.ok && hasBlock(content) && /^---\r?\n(?:(?!---).*\r?\n)*---\s*$/.test(removed.content ?? "");
  return isEmptied ? { ok: true, content: undefined } : removed;
}

/** Markers count only on lines of their own. With one missing, nobody can say which lines are the user's. */
function findBlock(text: string): Result<{ block?: { startUtf16: number; endUtf16: number } }> {
  const [start, end] = text.matchAll(new RegExp(`^(${START}|${END})[ \\t]*$`, "gm"));
  if (!start) return { ok: true };
  if (start[1] === START && end?.[1] === END) {
    return { ok: true, block: { startUtf16: start.index, endUtf16: end.index + end[0].length } };
  }
  return badConfig(`has a line ${start[1]} without its partner.`, "Delete what is left of that block and try again.");
}
