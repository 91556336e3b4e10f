import type { Result } from "../base/refusal";
import { splitLines } from "../text/lines";
import { applySplices } from "../text/splice";
import { badConfig, type Patched } from "./config-format";
import { appendParagraph, type ConfigText, lineEndOf, removeParagraph } from "./paragraph";

const START = "<!-- booster:start -->";
const END = "<!-- booster:end -->";

/** Every agent pays for these lines on every turn, so they only say when to use which tool. */
export const RULES = `${START}
## Finding, reading and editing code

When the agent-booster tools are available, prefer them: they return only the code that you need, as it is now.

- To find code, use \`search_context\`; for a name's callers, \`find_references\`; to get your bearings, \`repo_map\`.
- To read a file of over 200 lines, use \`smart_read\` with your task or a symbol; \`get_symbols\` lists what it holds.
- To change code, send \`edit_file\` only the changed lines, with \`// ... existing code ...\` between; for several files, \`batch_edit\`.
${END}`;

/** Adds the marked block to a rules file, or brings the one that is there up to date. */
export function addRules(content: ConfigText): Patched {
  const found = findBlock(content ?? "");
  if (!found.ok) return found;
  if (!found.block) return { ok: true, content: appendParagraph(content, splitLines(RULES)) };
  const text = RULES.replaceAll("\n", lineEndOf(content));
  return { ok: true, content: applySplices(content ?? "", [{ ...found.block, text }]) };
}

export function removeRules(content: ConfigText): Patched {
  const found = findBlock(content ?? "");
  if (!found.ok) return found;
  const { block } = found;
  return block ? removeRules(removeParagraph(content ?? "", block.startUtf16, block.endUtf16)) : { ok: true, content };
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
