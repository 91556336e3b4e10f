import { oneLine } from "../text/phrases";

export const MAX_SIGNATURE_CHARACTERS = 160;

/** Enough to fill a signature once runs of white space are single spaces. */
const WINDOW_CHARACTERS = 600;

/** The text from `startUtf16` on one bounded line. It is a copy: a slice would keep the whole file in memory. */
export function excerpt(text: string, startUtf16 = 0, endUtf16 = text.length): string {
  const window = text.slice(startUtf16, Math.min(endUtf16, startUtf16 + WINDOW_CHARACTERS));
  return Buffer.from(oneLine(window, MAX_SIGNATURE_CHARACTERS)).toString();
}

/** The head of the definition that starts at `startUtf16`: up to its body, over several lines if its parameters are. */
export function signatureAt(text: string, startUtf16: number, bodyOpener = "{"): string {
  const window = text.slice(startUtf16, startUtf16 + WINDOW_CHARACTERS);
  const head = window.slice(0, headLength(window, bodyOpener));
  const joined = head.includes("\n") ? joinLines(head) : head;
  return excerpt(joined.trimEnd().replace(/\s*(?:[=;,]|\sdo)$/, ""));
}

function joinLines(head: string): string {
  return head
    .replace(/(?:^|\s)(?:\/\/|#)\s.*$/gm, "")
    .replace(/([([])\s*\n\s*/g, "$1")
    .replace(/,?\s*\n\s*([)\]])/g, "$1");
}

/** After these, a brace opens a type, as in `(): Promise<{ total: number }>`. */
const BEFORE_TYPE = /(?:[:<,]| \||[\w>}](?<!const) &|[<,] ?\w+ extends| is)\s*$/;
/** After these, it opens the body of a function that is an argument, as in `memo((props) => {`. */
const BEFORE_CALLBACK = /(?:\)|=>)\s*$/;

function headLength(window: string, bodyOpener: string): number {
  let depth = 0;
  for (const { 0: mark, index } of window.matchAll(/"[^"\n]*"|'[^'\n]'|\b\{\w*\}|[()[\]{}:;=\n]/g)) {
    if (mark === "{") {
      const before = window.slice(Math.max(0, index - 30), index);
      const isType = BEFORE_TYPE.test(before);
      if (BEFORE_CALLBACK.test(before) || (depth <= 0 && mark === bodyOpener && !isType)) return index;
      depth++;
    } else if (depth <= 0 && (mark === "\n" || mark === "}" || mark === ";" || mark === bodyOpener)) return index;
    else if (mark === "(" || mark === "[") depth++;
    else if (mark === ")" || mark === "]" || mark === "}") depth--;
  }
  return window.length;
}
