import { classify } from "../languages/classify";
import { count, printablePath } from "../text/phrases";
import type { Mention } from "./scan";

/** Lines that hold a name outside code. Those in strings, templates and data come before those in comments and prose. */
export interface ListedMentions {
  listed: Mention[];
  total: number;
}

const MAX_MENTIONS = 12;

export function isInProse({ path, kind }: Mention): boolean {
  return kind === "comment" || classify(path, "").type?.content === "prose";
}

export function listMentions(mentions: readonly Mention[]): ListedMentions {
  const rank = (mention: Mention) => (isInProse(mention) ? 2 : mention.kind === "string" ? 1 : 0);
  const ranked = mentions.map((mention) => ({ mention, rank: rank(mention) })).sort((a, b) => b.rank - a.rank);
  const lines = [...new Map(ranked.map((it) => [`${it.mention.path}:${it.mention.line}`, it])).values()];
  lines.sort(
    ({ rank, mention: a }, { rank: other, mention: b }) =>
      rank - other || (a.path === b.path ? a.line - b.line : a.path < b.path ? -1 : 1),
  );
  return {
    listed: lines.slice(0, MAX_MENTIONS).map(({ mention: { path, line, kind } }) => ({ path, line, kind })),
    total: lines.length,
  };
}

/** `a.html:3,9 (text), b.py:7 (string), and 4 more`. */
export function describeMentions({ listed, total }: ListedMentions): string {
  const places = [...Map.groupBy(listed, ({ path, kind }) => `${printablePath(path)}\0${kind}`)].map(([key, all]) => {
    const [path, kind] = key.split("\0");
    return `${path}:${all.map(({ line }) => line).join(",")}${kind === "text" ? "" : ` (${kind})`}`;
  });
  return [...places, ...(total > listed.length ? [`and ${count(total - listed.length, "more line")}`] : [])].join(", ");
}
