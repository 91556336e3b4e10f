import { inFileStyle } from "../lines/indentation";
import { type MarkerKind, markerKind, splitAtMarker } from "../lines/marker";
import { definedName, depthOf, hasWord, indentOf, isBlank, isCloser, netBrackets } from "../lines/shape";
import type { SnippetTarget as Target } from "./context";

export interface SnippetLine {
  text: string;
  marker: MarkerKind | undefined;
}

/** Evens out how a snippet is written: its indentation, its markers and the order of its segments. */
export function prepare(edit: readonly string[], target: Target): SnippetLine[] {
  /** Where the file has each text, or -1 if in several places. */
  const known = new Map<string, number>();
  target.lines.forEach((line, at) => {
    known.set(line.trim(), known.has(line.trim()) ? -1 : at);
  });
  const lines = inFileStyle(
    withoutFillers(edit).flatMap((line) => unfolded(line, known)),
    target.whole,
  );
  const markerAt = (text: string, at: number) => {
    const kind = markerKind(text);
    if (text === "...") return isStub(lines, at, target) ? undefined : kind;
    // The file's own comment is context. With dots it is still a marker, and one that keeps that comment.
    return known.has(text) && !(kind === "keep" && /\.{3}|…/.test(text)) ? undefined : kind;
  };
  return inFileOrder(
    lines.map((text, at) => ({ text, marker: markerAt(text.trim(), at) })),
    known,
  );
}

/** Models write `pass` beside a marker that is a Python function's whole body, to keep the snippet valid. */
function withoutFillers(edit: readonly string[]): string[] {
  return edit.flatMap((line, at) => {
    const [, indent, comment] = /^([ \t]+)(?:pass|\.{3})(?: +(#.*))?$/.exec(line) ?? [];
    if (indent === undefined) return line;
    if (comment !== undefined) return markerKind(comment) === "keep" ? indent + comment : line;
    const [header = "", above = ""] = [edit[at - 2]?.trim(), edit[at - 1]?.trim()];
    return markerKind(above) === "keep" && definedName(header) !== undefined ? [] : line;
  });
}

/** `run() { ... }` on one line says the same as on three. */
function unfolded(line: string, known: ReadonlyMap<string, number>): string[] {
  const [before, after] = (!known.has(line.trim()) && splitAtMarker(line.trim())) || [];
  if (before === undefined || after === undefined || !known.has(before)) return [line];
  const indent = indentOf(line);
  return [indent + before, `${indent}${indent[0] === "\t" ? "\t" : "  "}// ...`, ...(after ? [indent + after] : [])];
}

/** Python's `...` as the whole body, docstring aside, of a definition that has no other body in the file. */
function isStub(lines: readonly string[], at: number, target: Target): boolean {
  if (target.language?.id !== "python") return false;
  const depth = depthOf(lines[at] ?? "");
  let header = at - 1;
  const isHeader = (line = "") => !isBlank(line) && depthOf(line) < depth && !isCloser(line.trim());
  while (header >= 0 && !isHeader(lines[header])) header--;
  const next = lines.slice(at + 1, at + 5).find((line) => !isBlank(line));
  const body = lines.slice(header + 1, at).filter((line) => !isBlank(line));
  if (header === -1 || (next !== undefined && depthOf(next) >= depth) || !/(?::|""")$/.test(body.at(-1)?.trim() ?? ":"))
    return false;
  const text = lines[header]?.trim() ?? "";
  const name = definedName(text);
  const own = target.lines.findIndex((line) =>
    name === undefined ? line.trim() === text : line.includes(name) && definedName(line.trim()) === name,
  );
  if (own === -1 || /@(?:\w+\.)?overload/.test(lines[header - 1] ?? "")) return true;
  return target.lines.slice(own + 1, own + body.length + 3).some((line) => line.trim() === "...");
}

/** Sorts the segments when each is whole and opens with a line that the file has once. */
function inFileOrder(lines: SnippetLine[], known: ReadonlyMap<string, number>): SnippetLine[] {
  const segments: SnippetLine[][] = [[]];
  for (const line of lines) {
    if (line.marker) segments.push([]);
    else segments.at(-1)?.push(line);
  }
  const placed = segments.flatMap((own) => {
    const texts = own.map(({ text }) => text.trim()).filter((text) => text !== "");
    const whole = texts.reduce((open, text) => open + netBrackets(text), 0) === 0;
    return texts.length === 0 ? [] : { own, place: whole ? (known.get(texts.find(hasWord) ?? "") ?? -1) : -1 };
  });
  const sorted = placed.toSorted((a, b) => a.place - b.place);
  if (sorted[0]?.place === -1 || sorted.every((segment, at) => segment === placed[at])) return lines;
  if (lines.some(({ marker }) => marker === "removal")) return lines;
  const marker: SnippetLine = { text: "// ...", marker: "keep" };
  return [marker, ...sorted.flatMap(({ own }) => [...own, marker])];
}
