import type { Page } from "../../text/page";
import { matchEnd } from "../../text/scanning";
import { MAX_NESTING, masked, type Part } from "../part";
import { anyOf, COMMENT } from "../skimming";
import { type Head, headAt, holdsMembers } from "./heads";

const STRINGS = anyOf(
  /'''(?:[^'\\]+|\\[\s\S]|'(?!''))*(?:''')?|"""(?:[^"\\]+|\\[\s\S]|"(?!""))*(?:""")?/,
  /'(?:[^'\\\n]+|\\[\s\S])*'?|"(?:[^"\\\n$]+|\\[\s\S]|\$\{[^{}\n]{0,300}\}|\$)*"?/,
  /\$\/[\s\S]*?(?:\/\$|$)|\/(?<=[=~(,:] ?\/)(?:[^/\\\n]|\\.){1,500}\//,
);
const LITERAL = new RegExp(`(${COMMENT.source})|${STRINGS.source}`, "g");
const ANNOTATION = /@(?!interface\b)[\w.]+/y;
const SEPARATORS = /[\s;]*/y;

/** Types, methods, and the tasks, stages and blocks of a build script. No grammar at hand parses most real files. */
export function groovyDefinitions(page: Page): Part[] {
  const code = masked(page.text, LITERAL);
  const closers = closersOf(code);
  const parts: Part[] = [];

  /** Reads the statements between two offsets. */
  function readBlock(from: number, to: number, owner: Part | undefined, level: number): void {
    let annotated: number | undefined;
    for (let at = matchEnd(SEPARATORS, code, from); at < to; at = matchEnd(SEPARATORS, code, at)) {
      const annotationEnd = matchEnd(ANNOTATION, code, at);
      if (annotationEnd !== -1) {
        annotated ??= at;
        at = code.charAt(annotationEnd) === "(" ? (closers.get(annotationEnd) ?? annotationEnd) + 1 : annotationEnd;
        continue;
      }
      const head = headAt({ text: page.text, code, closers }, at, owner, level === 0);
      const { end, bodies } = restOfStatement(head?.end ?? at, to);
      const part = head && partOf(head, annotated ?? at, at, end, owner);
      if (part) parts.push(part);
      const isCode = owner && holdsMembers(owner) ? !part || !holdsMembers(part) : part?.kind === "function";
      if (!isCode && level < MAX_NESTING)
        for (const [open, close] of bodies) readBlock(open + 1, close, part ?? owner, level + 1);
      [at, annotated] = [end, undefined];
    }
  }

  /** A statement ends with its line, unless a bracket is open. */
  function restOfStatement(from: number, to: number) {
    const bodies: [open: number, close: number][] = [];
    let end = from;
    for (; end < to && code.charAt(end) !== "\n" && code.charAt(end) !== ";"; end++) {
      const close = closers.get(end) ?? end;
      if (code.charAt(end) === "{") bodies.push([end, close]);
      end = close;
    }
    return { end: Math.min(end, to), bodies };
  }

  function partOf({ kind, name }: Head, start: number, at: number, end: number, owner: Part | undefined): Part {
    const [startLine, line, endLine] = [page.lineOf(start), page.lineOf(at), page.lineOf(end)];
    const qualified = owner && holdsMembers(owner) ? `${owner.name}.${name}` : name;
    return { kind, name: qualified, startLine, line, endLine, depth: owner ? owner.depth + 1 : 0 };
  }

  readBlock(0, code.length, undefined, 0);
  return parts;
}

/** For the offset of each opening bracket, that of the one that closes it. A brace also closes what was left open in it. */
function closersOf(code: string): Map<number, number> {
  const closers = new Map<number, number>();
  const open: number[] = [];
  for (const { 0: bracket, index } of code.matchAll(/[()[\]{}]/g)) {
    const isInBraces = () => code.charAt(open.at(-1) ?? -1) === "{";
    if ("([{".includes(bracket)) open.push(index);
    else if (bracket === "}") {
      while (open.length > 0 && !isInBraces()) open.pop();
      closers.set(open.pop() ?? -1, index);
    } else if (!isInBraces()) closers.set(open.pop() ?? -1, index);
  }
  for (const index of open) if (code.charAt(index) === "{") closers.set(index, code.length);
  return closers;
}
