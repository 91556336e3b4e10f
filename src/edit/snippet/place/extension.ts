import { MAX_STUDIED_CHARACTERS } from "../../limits";
import type { RowSpan } from "../line-table";
import type { Subject } from "../reading";
import { differInNumbers, isExtension } from "../resemblance";

/**
 * How many of some old statements are replaced because new ones extend them, and how many new ones that takes.
 * A statement that is merely like a new one is replaced too where it lies between those.
 */
export function extended(
  fresh: readonly RowSpan[],
  olds: readonly RowSpan[],
  resembles: (old: RowSpan) => boolean,
  subject: Subject,
): { taken: number; used: number } {
  const result = { taken: 0, used: 0 };
  let next = 0;
  for (const [at, old] of olds.entries()) {
    // A block may hold several old statements; any other new statement stands for one.
    const holder = fresh[next - 1];
    const isHeld = holder !== undefined && holds(holder, old, subject);
    const found = isHeld
      ? next - 1
      : fresh.findIndex((own, index) => index >= next && (extend(own, old, subject) || holds(own, old, subject)));
    if (found === -1 && (next >= fresh.length || !resembles(old))) break;
    next = found === -1 ? next + 1 : found + 1;
    if (found !== -1) Object.assign(result, { taken: at + 1, used: next });
  }
  return result;
}

/** Whether a new statement is an old one with more in it, or with other numbers. */
function extend(own: RowSpan, old: RowSpan, { snippet, file, intent }: Subject): boolean {
  const code = file.slice(old).filter(({ kind }) => kind !== "comment");
  const [text, oldText] = [snippet.text(own), code.map((row) => row.text).join(" ")];
  const [name, oldName] = [snippet.at(own.start).declared?.name, code[0]?.declared?.name];
  if (name !== undefined && name !== oldName && (oldName !== undefined || snippet.defined(own.start) !== undefined))
    return false;
  const isBlock = own.end > own.start + 1 && /[{:]$/.test(snippet.at(own.start).code);
  // Most checks of an error have all the words of the one above.
  const isBelieved = !isBlock || (code.length > 1 && (intent.isSilent || intent.changes));
  // `EXPOSE 443` may well stand beside `EXPOSE 80`, but `redis==5` not beside `redis==4`.
  const key = /^[^=:@<>]*\p{L}[^=:@<>]*[=:@<>]/u.exec(oldText.slice(0, MAX_STUDIED_CHARACTERS))?.[0];
  const isRenumbered =
    !intent.adds && (intent.isSilent || intent.alters || (key !== undefined && text.startsWith(key)));
  return (isBelieved && isExtension(text, oldText)) || (isRenumbered && differInNumbers(text, oldText));
}

/** Whether a new statement has an old one in its block. */
function holds(own: RowSpan, old: RowSpan, subject: Subject): boolean {
  const { snippet } = subject;
  const inner = snippet
    .statements({ start: own.start + 1, end: own.end })
    .map((start) => ({ start, end: Math.min(own.end, snippet.at(start).end) }));
  // A guard that leaves early repeats what follows it, and does not wrap it.
  const isGuard =
    /^if\b/.test(snippet.at(own.start).text) && inner.some(({ start }) => snippet.syntax.exits(snippet.at(start).text));
  if (isGuard || snippet.defined(own.start) !== undefined) return false;
  return inner.some((span) => extend(span, old, subject) || holds(span, old, subject));
}
