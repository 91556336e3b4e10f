import { inFileStyle } from "../lines/indentation";
import { type MarkerKind, markerKind, splitAtMarker } from "../lines/marker";
import { depthOf, indentOf, isBlank } from "../lines/shape";
import type { FileTable } from "./file-table";

export interface SnippetLine {
  text: string;
  marker: MarkerKind | undefined;
  /** A marker that the writer left out. */
  isImplied?: boolean;
}

/** Evens out how a snippet is written: its indentation, and the ways to write a marker. */
export function prepare(edit: readonly string[], file: FileTable): SnippetLine[] {
  const unfolded = withoutFillers(edit, file).flatMap((line) => unfold(line, file));
  const lines = inFileStyle(withFirstIndent(unfolded, file), file.target);
  return lines.map((line, at) => {
    const text = line.trim();
    const kind = markerKind(text);
    if (text === "...") return { text: line, marker: isStub(lines, at, file) ? undefined : kind };
    // The file's own comment is context. With dots it is still a marker, and one that keeps that comment.
    const isContext = kind && file.withText(text).length > 0 && !(kind === "keep" && /\.{3}|…/.test(text));
    return { text: line, marker: isContext ? undefined : kind };
  });
}

/** Models write an empty statement beside a marker that is a function's whole body, to keep the snippet valid. */
function withoutFillers(edit: readonly string[], { syntax }: FileTable): string[] {
  return edit.flatMap((line, at) => {
    const [, indent, statement = "", comment] = /^([ \t]+)(\S+)(?: +(#.*))?$/.exec(line) ?? [];
    if (!syntax.traits.emptyBodies?.includes(statement)) return line;
    if (comment !== undefined) return markerKind(comment) === "keep" ? indent + comment : line;
    const [header = "", above = ""] = [edit[at - 2]?.trim(), edit[at - 1]?.trim()];
    return markerKind(above) === "keep" && syntax.definedName(header) !== undefined ? [] : line;
  });
}

/** `run() { ... }` on one line says the same as on three. */
function unfold(line: string, file: FileTable): string[] {
  const [before, after] = (file.withText(line.trim()).length === 0 && splitAtMarker(line.trim())) || [];
  if (before === undefined || after === undefined || file.withText(before).length === 0) return [line];
  const indent = indentOf(line);
  return [indent + before, `${indent}${indent[0] === "\t" ? "\t" : "  "}// ...`, ...(after ? [indent + after] : [])];
}

/** An edit that was trimmed has lost the indentation of its first line alone. */
function withFirstIndent(lines: readonly string[], file: FileTable): readonly string[] {
  const [first = "", second = ""] = lines.filter((line) => !isBlank(line));
  if (depthOf(first) > 0 || depthOf(second) === 0 || markerKind(first.trim())) return lines;
  const name = file.syntax.declared(first.trim())?.name;
  const [own] = [...file.withText(first.trim()), ...(name === undefined ? [] : file.withName(name))];
  const [next] = file.withText(second.trim());
  const row = own ?? (next === undefined ? undefined : next - 1);
  if (row === undefined || file.at(row + 1).depth !== depthOf(second)) return lines;
  if (
    lines.some(
      (line) => line !== first && !isBlank(line) && depthOf(line) < file.at(row).depth && !markerKind(line.trim()),
    )
  )
    return lines;
  if (own === undefined && (file.opens(row) || file.syntax.isOpener(first) || first.startsWith("<"))) return lines;
  return lines.with(lines.indexOf(first), indentOf(file.lines[file.at(row).line] ?? "") + first);
}

/** Dots as the whole body, docstring aside, of a definition that has no other body in the file. */
function isStub(lines: readonly string[], at: number, file: FileTable): boolean {
  const { syntax } = file;
  if (!syntax.traits.emptyBodies?.includes("...")) return false;
  const depth = depthOf(lines[at] ?? "");
  let header = at - 1;
  const isHeader = (line = "") => !isBlank(line) && depthOf(line) < depth && !syntax.isCloser(line.trim());
  while (header >= 0 && !isHeader(lines[header])) header--;
  const next = lines.slice(at + 1, at + 5).find((line) => !isBlank(line));
  const body = lines.slice(header + 1, at).filter((line) => !isBlank(line));
  if (header === -1 || (next !== undefined && depthOf(next) >= depth) || !/(?::|""")$/.test(body.at(-1)?.trim() ?? ":"))
    return false;
  const text = lines[header]?.trim() ?? "";
  const name = syntax.definedName(text);
  const [own] = name === undefined ? file.withText(text) : file.withName(name);
  // Dots below a header that is not the file's, and defines nothing, stand for the lines that it wraps.
  if (own === undefined) return name !== undefined;
  if (/overload$/.test(lines[header - 1] ?? "")) return true;
  return file.slice({ start: own + 1, end: own + body.length + 3 }).some((row) => row.text === "...");
}
