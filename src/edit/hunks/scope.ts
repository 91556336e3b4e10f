import { MAX_SCOPES_PER_HUNK } from "../limits";
import { depthOf, isBlank, mentions } from "../lines/shape";
import type { LineSyntax } from "../lines/syntax";
import type { LineSpan } from "../outcome";

const MAX_REGIONS = 50;

/**
 * The regions that a patch's `@@` lines name: a definition's block, or all that follows another kind of line.
 * Any other scope restricts nothing.
 */
export function scopeRegions(scopes: readonly string[], lines: readonly string[], syntax: LineSyntax): LineSpan[] {
  let regions: LineSpan[] = [{ start: 0, end: lines.length }];
  for (const scope of scopes.slice(0, MAX_SCOPES_PER_HUNK)) {
    const inRegion = (at: number) => regions.some(({ start, end }) => start <= at && at < end);
    const headers = scopeLines(scope, lines, syntax).filter(inRegion).slice(0, MAX_REGIONS);
    if (headers.length > 0) regions = headers.map((start) => ({ start, end: regionEnd(lines, start, syntax) }));
  }
  return regions;
}

/** Models shorten the line, as in `@@ def total` or `@@ class Cart`. */
export function scopeLines(scope: string, lines: readonly string[], syntax: LineSyntax): number[] {
  const name = syntax.definedName(scope) ?? /^[\w$]+(?=(?:\(\))?$)/.exec(scope)?.[0];
  const tests = [
    (text: string) => text === scope,
    (text: string) => text.startsWith(scope) && !/^\w\w$/.test(text.slice(scope.length - 1, scope.length + 1)),
    (text: string) => name !== undefined && text.includes(name) && syntax.definedName(text) === name,
  ];
  for (const test of tests) {
    const found = [...lines.keys()].filter((at) => test(lines[at]?.trim() ?? ""));
    if (found.length > 0) return found;
  }
  return [];
}

function regionEnd(lines: readonly string[], header: number, syntax: LineSyntax): number {
  if (syntax.definedName(lines[header]?.trim() ?? "") === undefined) return lines.length;
  let end = scopeEnd(lines, header, syntax);
  while (end < lines.length && isBlank(lines[end] ?? "")) end++;
  return end;
}

/** Whether a scope names a definition of which the lines have no trace, so that its hunk is for another one. */
export function isUnknownScope(scope: string, lines: readonly string[], syntax: LineSyntax): boolean {
  const name = syntax.definedName(scope);
  return name !== undefined && !lines.some((line) => mentions(line, name));
}

/** The line after the last of the block that a line opens. What closes the block is part of it. */
export function scopeEnd(lines: readonly string[], header: number, syntax: LineSyntax): number {
  const depth = depthOf(lines[header] ?? "");
  let end = header + 1;
  for (let at = end; at < lines.length; at++) {
    const line = lines[at] ?? "";
    const text = line.trim();
    if (depthOf(line) > depth && text !== "") end = at + 1;
    else if (!syntax.floats(text)) {
      if (depthOf(line) < depth || !syntax.isCloser(text)) return end;
      if (!syntax.isOpener(text)) return at + 1;
    }
  }
  return end;
}
