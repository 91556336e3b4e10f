import { type ParserPlugin, parse } from "@babel/parser";
import type { SyntaxFault } from "../editing";

/** A name does not tell a file's dialect: a `.js` file may hold JSX or Flow, and `<T>value` is valid only without JSX. */
const DIALECTS: ParserPlugin[][] = [["typescript", "jsx"], ["typescript"], ["flow", "jsx"]];

/** No fault if Babel reads the text in any dialect, and otherwise the one that it got furthest before meeting. */
export function babelFaults(text: string): SyntaxFault[] {
  let furthest: SyntaxFault = { offsetUtf16: -1, problem: "it cannot be parsed" };
  for (const dialect of DIALECTS) {
    try {
      const plugins: ParserPlugin[] = [...dialect, "decorators-legacy"];
      const { errors } = parse(text, { sourceType: "unambiguous", errorRecovery: true, plugins });
      // Of the errors that Babel reads past, only these are about the text's form.
      const error = errors?.find(({ reasonCode }) => /^(?:Missing|Unexpected|Unterminated)/.test(reasonCode));
      if (!error) return [];
      throw error;
    } catch (error) {
      const { pos, message } = error as { pos?: number; message: string };
      if (pos !== undefined && pos > furthest.offsetUtf16)
        furthest = { offsetUtf16: pos, problem: message.replace(/\.? \(\d+:\d+\)$/, "") };
    }
  }
  return [furthest];
}
