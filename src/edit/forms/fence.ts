import { isBlank } from "../lines/shape";

const FENCE = /^(`{3,}|~{3,})([^`]*)$/;

export interface Fenced {
  /** The first word after the opening fence, in lower case. */
  language: string;
  lines: string[];
  /** The text around the fence, without blank lines. */
  outside: string[];
}

export function isFence(line: string): boolean {
  return FENCE.test(line.trimEnd());
}

/** The text between the first fence and the last one that can close it, so that it may hold fences itself. */
export function outerFence(lines: readonly string[]): Fenced | undefined {
  const open = lines.findIndex(isFence);
  const [, fence, info = ""] = FENCE.exec(lines[open]?.trimEnd() ?? "") ?? [];
  if (fence === undefined) return undefined;
  const close = lines.findLastIndex((line) => line.startsWith(fence) && /^(?:`+|~+)\s*$/.test(line));
  if (close <= open) return undefined;
  return {
    language: (/[\w+#-]*/.exec(info.trim())?.[0] ?? "").toLowerCase(),
    lines: lines.slice(open + 1, close),
    outside: [...lines.slice(0, open), ...lines.slice(close + 1)].filter((line) => !isBlank(line)),
  };
}
