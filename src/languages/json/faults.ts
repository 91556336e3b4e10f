import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import type { SyntaxFault } from "../editing";

/** Comments pass, as many JSON files have them. A trailing comma counts, which matters only where there was none. */
export function jsonFaults(text: string): SyntaxFault[] {
  const errors: ParseError[] = [];
  parse(text, errors, { allowEmptyContent: true });
  return errors.map(({ error, offset }) => ({ offsetUtf16: offset, problem: printParseErrorCode(error) }));
}
