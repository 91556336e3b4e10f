import type { Node } from "jsonc-parser";
import { applySplices, type Splice } from "../text/splice";
import { isRecord } from "./config-format";
import { lineEndOf } from "./paragraph";

/** How a value is laid out: over lines that begin with `margin`, or, without a layout, on one line. */
interface Layout {
  /** A line end and the indentation of the line on which the value starts. */
  margin: string;
  step: string;
}

/** Blanks and comments, then a comma. */
const NEXT_COMMA = /(?:\s|\/\/[^\r\n]*[\r\n]|\/\*(?:[^*]|\*(?!\/))*\*\/)*,/y;

export function renderJson(value: unknown, layout?: Layout): string {
  if (!isRecord(value) && !Array.isArray(value)) return JSON.stringify(value);
  const inner = layout && { ...layout, margin: layout.margin + layout.step };
  const [open, close, members] = Array.isArray(value)
    ? ["[", "]", value.map((item) => renderJson(item, inner))]
    : ["{", "}", Object.entries(value).map(([key, item]) => renderMember(key, item, inner))];
  if (members.length === 0 || (Array.isArray(value) && !value.some(isRecord))) return open + members.join(", ") + close;
  return open + (inner?.margin ?? " ") + members.join(`,${inner?.margin ?? " "}`) + (layout?.margin ?? " ") + close;
}

function renderMember(key: string | undefined, value: unknown, layout: Layout | undefined): string {
  return (key === undefined ? "" : `${JSON.stringify(key)}: `) + renderJson(value, layout);
}

/** The layout for the members of an object or array. One that is written on a single line stays on it. */
export function memberLayout(text: string, container: Node): Layout | undefined {
  if (!text.slice(container.offset, endOfJsonNode(container)).includes("\n")) return undefined;
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const own = indentationAt(text, container.offset);
  const sibling = indentationAt(text, container.children?.[0]?.offset ?? container.offset);
  return { margin: lineEndOf(text) + (sibling === own ? own + step : sibling), step };
}

/** Adds a last member to an object, or, without a key, to an array. It goes after any closing comments. */
export function appendMember(text: string, container: Node, key: string | undefined, value: unknown): string {
  const layout = memberLayout(text, container);
  const last = container.children?.at(-1);
  const hasTrailingComma = last !== undefined && commaAfter(text, last) !== undefined;
  const gap = layout?.margin ?? (last ? " " : "");
  const member = gap + renderMember(key, value, layout) + (hasTrailingComma ? "," : "");
  const comma = last && !hasTrailingComma ? [insertion(endOfJsonNode(last), ",")] : [];
  return applySplices(text, [
    ...comma,
    insertion(text.slice(0, endOfJsonNode(container) - 1).trimEnd().length, member),
  ]);
}

/** Takes out a property or an array's item, with its comma and the blanks before it. */
export function removeMember(text: string, member: Node): string {
  const siblings = member.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(member) - 1];
  const comma = commaAfter(text, member) ?? (previous && commaAfter(text, previous));
  const gapStart = text.slice(0, member.offset).trimEnd().length;
  // What follows on the member's line must not be pulled up into a comment on the line before.
  const lead = text.slice(previous ? endOfJsonNode(previous) : member.parent?.offset, gapStart);
  const keepsGap =
    lead.slice(lead.lastIndexOf("\n") + 1).includes("//") && !/^,?[ \t]*\r?\n/.test(text.slice(endOfJsonNode(member)));
  return applySplices(text, [
    { startUtf16: keepsGap ? member.offset : gapStart, endUtf16: endOfJsonNode(member), text: "" },
    ...(comma === undefined ? [] : [{ startUtf16: comma, endUtf16: comma + 1, text: "" }]),
  ]);
}

export function endOfJsonNode(node: Node): number {
  return node.offset + node.length;
}

function commaAfter(text: string, node: Node): number | undefined {
  NEXT_COMMA.lastIndex = endOfJsonNode(node);
  return NEXT_COMMA.test(text) ? NEXT_COMMA.lastIndex - 1 : undefined;
}

function indentationAt(text: string, offsetUtf16: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offsetUtf16) + 1, offsetUtf16))?.[0] ?? "";
}

function insertion(offsetUtf16: number, text: string): Splice {
  return { startUtf16: offsetUtf16, endUtf16: offsetUtf16, text };
}
