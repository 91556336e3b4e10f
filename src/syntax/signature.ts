import { oneLine } from "../text/phrases";
import { matchEnd } from "../text/scanning";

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
  return excerpt(joined.trimEnd().replace(/(?:[=;,]|\sdo)$/, ""));
}

function joinLines(head: string): string {
  return head
    .replace(/(?:^|\s)(?:\/\/|#)\s.*$/gm, "")
    .replace(/([([])\s*\n\s*/g, "$1")
    .replace(/,?\s*\n\s*([)\]])/g, "$1");
}

/** Matches a brace that opens a type, as in `(): Promise<{ total: number }>`. */
const OPENS_TYPE = /(?<=(?:[:<,]| \||[\w>}](?<!const) &|[<,] ?\w+ extends| is)\s*)\{/y;
/** Matches one that opens the body of a function that is an argument, as in `memo((props) => {`. */
const OPENS_CALLBACK = /(?<=(?:\)|=>)\s*)\{/y;
const MARK = /"[^"\n]*"|'[^'\n]'|\b\{\w*\}|[()[\]{}:;=\n]/g;

function headLength(window: string, bodyOpener: string): number {
  let depth = 0;
  MARK.lastIndex = 0;
  for (let match = MARK.exec(window); match; match = MARK.exec(window)) {
    const { 0: mark, index } = match;
    if (mark === "{") {
      const isBody = depth <= 0 && mark === bodyOpener && matchEnd(OPENS_TYPE, window, index) === -1;
      if (isBody || matchEnd(OPENS_CALLBACK, window, index) !== -1) return index;
      depth++;
    } else if (depth <= 0 && (mark === "\n" || mark === "}" || mark === ";" || mark === bodyOpener)) return index;
    else if (mark === "(" || mark === "[") depth++;
    else if (mark === ")" || mark === "]" || mark === "}") depth--;
  }
  return window.length;
}
