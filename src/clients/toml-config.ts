import { type AST, getStaticTOMLValue, ParseError, parseTOML } from "toml-eslint-parser";
import type { Result } from "../base/refusal";
import { applySplices, type Splice } from "../text/splice";
import { badConfig, type ConfigFormat, type Fields, valueAt } from "./config-format";
import { appendParagraph, type ConfigText, lineEndOf, removeParagraph } from "./paragraph";

/** TOML. An entry is changed only where it is a table with a header of its own. */
export const TOML_CONFIG: ConfigFormat = {
  get(content, keys) {
    const parsed = parse(content);
    return parsed.ok ? { ok: true, value: valueAt(parsed.value, keys) } : parsed;
  },

  set(content, keys, fields) {
    const parsed = parse(content);
    if (!parsed.ok) return parsed;
    const table = tablesUnder(parsed.program, keys).find((it) => it.resolvedKey.length === keys.length);
    const lines = Object.entries(fields).map(([name, value]) => `${name} = ${render(value)}`);
    const changed = table
      ? applySplices(content ?? "", fieldSplices(content ?? "", table, fields))
      : appendParagraph(content, [`[${keys.join(".")}]`, ...lines]);
    const written = TOML_CONFIG.get(changed, keys);
    const isSet = written.ok && Object.keys(fields).every((name) => valueAt(written.value, [name]) !== undefined);
    return isSet ? { ok: true, content: changed } : notATable(keys);
  },

  remove(content, keys) {
    const parsed = parse(content);
    if (!parsed.ok) return parsed;
    const changed = tablesUnder(parsed.program, keys).reduceRight<ConfigText>(
      (text = "", table) => removeParagraph(text, table.range[0], endOfLine(text, table.range[1])),
      content,
    );
    const left = TOML_CONFIG.get(changed, keys);
    return left.ok && left.value === undefined ? { ok: true, content: changed } : notATable(keys);
  },
};

function fieldSplices(text: string, table: AST.TOMLTable, fields: Fields): Splice[] {
  return Object.entries(fields).flatMap(([name, value]) => {
    const old = table.body.find((pair) => getStaticTOMLValue(pair.key).join(".") === name)?.value;
    if (old && Bun.deepEquals(getStaticTOMLValue(old), value)) return [];
    if (old) return [{ startUtf16: old.range[0], endUtf16: old.range[1], text: render(value) }];
    const end = endOfLine(text, table.range[1]);
    return [{ startUtf16: end, endUtf16: end, text: `${lineEndOf(text)}${name} = ${render(value)}` }];
  });
}

/** JSON's escapes are TOML's too, but TOML also forbids a bare DEL. */
function render(value: Fields[string]): string {
  return Array.isArray(value)
    ? `[${value.map(render).join(", ")}]`
    : JSON.stringify(value).replaceAll("\x7f", "\\u007f");
}

function tablesUnder(program: AST.TOMLProgram, keys: readonly string[]): AST.TOMLTable[] {
  return program.body[0].body
    .filter((node) => node.type === "TOMLTable")
    .filter((table) => keys.every((key, depth) => table.resolvedKey[depth] === key));
}

function endOfLine(text: string, offsetUtf16: number): number {
  return offsetUtf16 + text.slice(offsetUtf16).search(/\r?\n|$/);
}

function notATable(keys: readonly string[]) {
  return badConfig(
    `does not define ${keys[0]} with table headers.`,
    `Write each entry as a table, like [${keys.join(".")}], or make the change by hand.`,
  );
}

function parse(content: ConfigText): Result<{ program: AST.TOMLProgram; value: unknown }> {
  try {
    const program = parseTOML(content ?? "", { tomlVersion: "1.1" });
    return { ok: true, program, value: getStaticTOMLValue(program) };
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    return badConfig(`is not valid TOML: ${error.message.toLowerCase()} on line ${error.lineNumber}.`);
  }
}
