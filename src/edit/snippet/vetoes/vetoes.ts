import { oneLine } from "../../../text/phrases";
import { type Rejection, reject } from "../../outcome";
import type { Pair } from "../align/pair";
import { wrappedRows } from "../kept-lines";
import { isFresh, linesOf, type SnippetReading, type Subject } from "../reading";
import { doubled } from "./doubled";
import { oldVersionKept } from "./old-version";
import { unannouncedOmission } from "./omission";
import { thinEvidence } from "./thin-evidence";
import { undeclaredName } from "./undeclared";

/** Why a reading is not what the snippet's writer meant, if anything shows that. */
export function vetoOf(reading: SnippetReading, anchors: readonly Pair[], subject: Subject): Rejection | undefined {
  const checks = [
    emptyBlockMarkers,
    idleMarker,
    unusedContext,
    unboundedWrap,
    doubled,
    undeclaredName,
    unannouncedOmission,
    removesNothing,
    mayEndFunction,
    oldVersionKept,
  ];
  return checks.reduce((found, check) => found ?? check(reading, subject), thinEvidence(reading, anchors, subject));
}

/** A block with markers in it keeps some of its old lines. If it would keep none, the new ones were meant to be added. */
function emptyBlockMarkers(
  { placements, differences }: SnippetReading,
  { snippet, file }: Subject,
): Rejection | undefined {
  const markers = placements.flatMap((above, at) => {
    const { parent, isWritten, maybe, row } = above.segment.below;
    const old = snippet.counterparts[parent];
    if (!isWritten || maybe || above.segment.below.text === "..." || old === undefined) return [];
    const isBeside = (other: number) => other > parent && other < snippet.at(parent).end && isFresh(other, differences);
    return {
      old,
      touchesNew: isBeside(row - 1) || isBeside(row),
      keeps: Math.min(placements[at + 1]?.start ?? Infinity, file.inside(old).end) > above.end,
    };
  });
  for (const [old, own] of Map.groupBy(markers, (marker) => marker.old)) {
    const body = file.slice(file.inside(old));
    if (!own.some(({ touchesNew }) => touchesNew)) continue;
    if (own.some(({ keeps }) => keeps) || body.every(({ text }) => snippet.withText(text).length > 0)) continue;
    const reason = `The marker in "${oneLine(file.at(old).text, 60)}" would keep nothing, so the new lines may be meant to go beside the old.`;
    return reject(
      "ambiguous",
      reason,
      "Write the whole block out.",
      [linesOf(file, { start: old, end: file.at(old).end })],
      0.5,
    );
  }
  return undefined;
}

/** Nobody writes a marker inside a block out of habit. If it keeps nothing, lines that it was meant to keep are lost. */
function idleMarker({ placements, differences }: SnippetReading, { file }: Subject): Rejection | undefined {
  for (const [at, above] of placements.entries()) {
    const [below, marker] = [placements[at + 1], above.segment.below];
    if (below?.start !== above.end || marker.maybe) continue;
    const isNew = (row: number) => isFresh(row, differences);
    const text = oneLine(marker.text, 80);
    if (isNew(marker.row - 1) && isNew(marker.row) && marker.parent !== -1 && isNew(marker.parent)) {
      const remedy = "Write those lines out, or use SEARCH/REPLACE if it is meant as text.";
      return reject("marker-left", `The marker "${text}" stands among new lines, for nothing in the file.`, remedy);
    }
    const lost = differences.findLast(
      ({ old, fresh, placement }) => placement === above && old.end - old.start > fresh.end - fresh.start + 1,
    );
    if (!lost || marker.parent === -1) continue;
    const place = linesOf(file, lost.old);
    const reason = `The snippet may remove lines ${place.start + 1}-${place.end}, or keep them with the marker that follows.`;
    return reject("ambiguous", reason, "Include an unchanged line on each side of the change.", [place], 0.5);
  }
  return undefined;
}

/** A segment ends with new lines that the file has once, among those that its marker keeps. They may be its context. */
function unusedContext({ placements }: SnippetReading, { snippet, file, intent }: Subject): Rejection | undefined {
  for (const [at, { segment, start, end, evidence }] of intent.isSilent ? placements.entries() : []) {
    const sides = [
      { isOpen: evidence[0] === "marker", row: segment.start, step: 1, from: placements[at - 1]?.end ?? 0, to: start },
      {
        isOpen: evidence[1] === "marker",
        row: segment.end - 1,
        step: -1,
        from: end,
        to: placements[at + 1]?.start ?? file.size,
      },
    ];
    for (const { isOpen, row, step, from, to } of segment.end - segment.start > 1 ? sides : []) {
      const [old = -1, other] = file.withText(snippet.at(row).text);
      const isRun = snippet.at(row).isWorded && snippet.at(row + step).isWorded && snippet.agrees(row, file, old, step);
      if (!isOpen || other !== undefined || old < from || old >= to || !isRun) continue;
      const reason = `"${oneLine(snippet.at(row).text, 80)}" is at line ${file.at(old).line + 1}, but the lines beside it fit another place better.`;
      const places = [
        { start: old, end: old + 1 },
        { start, end },
      ].map((span) => linesOf(file, span));
      return reject(
        "ambiguous",
        reason,
        "Include more unchanged lines on each side, or use SEARCH/REPLACE.",
        places,
        0.5,
      );
    }
  }
  return undefined;
}

/** A new block around a marker ends with the block that the snippet shows it in. A new definition has no old lines. */
function unboundedWrap({ placements, differences }: SnippetReading, subject: Subject): Rejection | undefined {
  const { snippet, file } = subject;
  for (const [at, placement] of placements.entries()) {
    const header = placement.segment.below.parent;
    const wrapped =
      header >= placement.segment.start ? wrappedRows(placements.slice(0, at + 1), differences, subject) : undefined;
    if (!wrapped) continue;
    const isBounded = snippet.at(header).parent !== -1 || (placements[at + 1]?.start ?? Infinity) <= wrapped.end;
    if (isBounded && snippet.defined(header) === undefined) continue;
    const reason = `Nothing shows which lines "${oneLine(snippet.at(header).text, 80)}" is to hold.`;
    return reject("no-anchor", reason, "Write those lines out.", [
      linesOf(file, { start: placement.end, end: wrapped.end }),
    ]);
  }
  return undefined;
}

function removesNothing(
  { differences, placements, hasMoves }: SnippetReading,
  { file, intent }: Subject,
): Rejection | undefined {
  const isSaid = intent.removes || (intent.replaces && differences.length > 0);
  if (!isSaid || hasMoves || differences.some(({ old }) => old.end > old.start)) return undefined;
  const reason = "The instructions say that something goes, but the snippet would remove no line.";
  const remedy = "Show the unchanged lines on both sides of what goes, or use SEARCH/REPLACE.";
  return reject(
    "ambiguous",
    reason,
    remedy,
    placements.map((placement) => linesOf(file, placement)),
    0.3,
  );
}

/** Where nothing closes a function, a snippet that stops inside one may be all of its new text or only the start. */
function mayEndFunction({ placements }: SnippetReading, { snippet, file, intent }: Subject): Rejection | undefined {
  for (const { segment, end, evidence, shift } of placements) {
    let header = segment.end - 1;
    while (header !== -1 && !file.isFunction(snippet.counterparts[header] ?? -1)) header = snippet.parentOf(header);
    const old = snippet.counterparts[header];
    if (
      old === undefined ||
      (file.hasCloser(old) && (snippet.isMarked || !file.syntax.traits.blockWords)) ||
      intent.onlyAdds ||
      snippet.bodyStart(header) === segment.end
    )
      continue;
    if (segment.below.isWritten && (segment.below.depth > snippet.at(header).depth || evidence[1] === "context"))
      continue;
    const rest = { start: end, end: file.inside(old).end };
    const last = snippet.at(segment.end - 1);
    const endsInCopy =
      last.kind === "string" ||
      last.code === '""' ||
      (last.text === file.at(end - 1).text && last.depth + shift === file.at(end - 1).depth);
    const returns = file
      .statements(rest)
      .some((row) => file.at(row).parent === old && /^return ./.test(file.at(row).text));
    const isMostShown = rest.end - rest.start <= segment.end - header && !returns;
    const onlyBegins = end === file.bodyStart(old) && !segment.below.isWritten;
    if (
      rest.end <= rest.start ||
      (endsInCopy
        ? !isMostShown || !(intent.isSilent || intent.removes) || last.kind !== "code"
        : !isMostShown && !onlyBegins)
    )
      continue;
    return reject(
      "ambiguous",
      `The snippet stops inside ${file.defined(old)}, and does not show whether the rest of it stays.`,
      "End with an indented marker to keep the rest, or with the line that follows the function to drop it.",
      [linesOf(file, rest)],
      0.5,
    );
  }
  return undefined;
}
