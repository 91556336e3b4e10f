import { MAX_DATA_NESTING } from "../limits";
import { type Rejection, reject } from "../outcome";

const STRING_OR_BRACKET = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[[\]{}]/g;

/** The parsers of data recurse, so they get no text whose brackets nest too deep. */
export function nestingRefusal(text: string): Rejection | undefined {
  let depth = 0;
  for (const [token] of text.matchAll(STRING_OR_BRACKET)) {
    if (token === "]" || token === "}") depth = Math.max(0, depth - 1);
    else if (token[0] !== '"' && ++depth > MAX_DATA_NESTING) {
      const reason = `The data nests deeper than the limit of ${MAX_DATA_NESTING} levels, so its syntax cannot be checked.`;
      return reject("too-deep", reason, "Allow syntax errors to edit it unchecked.");
    }
  }
  return undefined;
}
