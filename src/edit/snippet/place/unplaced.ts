import { oneLine } from "../../../text/phrases";
import { topBy } from "../../lines/selection";
import { type Rejection, reject } from "../../outcome";
import type { RowSpan } from "../line-table";
import { linesOf, type Subject } from "../reading";
import { wordSet } from "../resemblance";
import type { SnippetSegment } from "../snippet";

/** A segment that nothing places, and the rows among which it must go. */
export interface Unplaced {
  segment: SnippetSegment;
  room: RowSpan;
}

/** Room for this many rows is shown whole. Of more, the likeliest places are, with some rows on each side. */
const [MAX_WHOLE_ROWS, MAX_PLACES, SIDE_ROWS] = [20, 3, 2];

/** The refusal shows the lines beside which the segment most likely goes, so that the next try can quote them. */
export function refuseUnplaced({ segment, room }: Unplaced, subject: Subject): Rejection {
  const { snippet, file } = subject;
  const spans = room.end - room.start <= MAX_WHOLE_ROWS ? [room] : likelyPlaces(segment, room, subject);
  return reject(
    "no-anchor",
    `Nothing shows where the lines from "${oneLine(snippet.at(segment.start).text, 80)}" go.`,
    "Include an unchanged line on each side of the change, or check that the edit is for this file.",
    spans.map((span) => linesOf(file, span)),
    0.3,
  );
}

/** Around the rows that have the most words of the segment and the instructions, and are of its depth and form. */
function likelyPlaces(segment: SnippetSegment, room: RowSpan, { snippet, file, intent }: Subject): RowSpan[] {
  const first = snippet.at(snippet.statements(segment)[0] ?? segment.start);
  const [own, said] = [wordSet(snippet.text(segment)), wordSet(intent.text)];
  const lead = (text: string) => /^\w+|^./.exec(text)?.[0];
  const scores = file.slice(room).map(({ text, depth }) => {
    const words = wordSet(text);
    const form = Number(depth === first.depth) + 2 * Number(lead(text) === lead(first.text));
    return form + words.intersection(own).size + words.intersection(said).size;
  });
  const spans: RowSpan[] = [];
  for (const at of topBy([...scores.keys()], MAX_PLACES, (row) => scores[row] ?? 0).sort((a, b) => a - b)) {
    const start = Math.max(room.start, room.start + at - SIDE_ROWS);
    const end = Math.min(room.end, room.start + at + SIDE_ROWS + 1);
    const previous = spans.at(-1);
    if (previous && start <= previous.end + 2 * SIDE_ROWS) previous.end = end;
    else spans.push({ start, end });
  }
  return spans;
}
