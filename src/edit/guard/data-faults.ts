import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import type { SyntaxFault } from "./fault";

type Check = (text: string) => SyntaxFault[];

/** Comments pass, as many JSON files have them. A trailing comma counts, which matters only where there was none. */
const json: Check = (text) => {
  const errors: ParseError[] = [];
  parse(text, errors, { allowEmptyContent: true });
  return errors.map(({ error, offset }) => ({ offsetUtf16: offset, problem: printParseErrorCode(error) }));
};

/** These parsers say what is wrong, but not where. */
const throwing =
  (read: (text: string) => unknown): Check =>
  (text) => {
    try {
      read(text);
      return [];
    } catch (error) {
      return [{ offsetUtf16: -1, problem: error instanceof Error ? error.message : String(error) }];
    }
  };

const CHECKS = new Map<string, Check>([
  ["json", json],
  ["toml", throwing(Bun.TOML.parse)],
  ["yaml", throwing(Bun.YAML.parse)],
  ["yml", throwing(Bun.YAML.parse)],
]);

/** The check for a data format, by its extension. */
export function dataCheck(extension: string): Check | undefined {
  return CHECKS.get(extension);
}
