import { type AST, getStaticTOMLValue, ParseError, parseTOML } from "toml-eslint-parser";
import type { Result } from "../base/refusal";
import { applySplices, type Splice } from "../text/splice";
import { badConfig, type ConfigFormat, type Fields, isRecord, keepSetting, valueAt } from "./config-format";
import { appendParagraph, type ConfigText, lineEndOf, removeParagraph } from "./paragraph";

/** Ends the line of each setting that we add, which tells it from an equal one of the user's. */
const OUR_LINE = " # booster";

/** TOML. An entry is changed only where it is a table with a header of its own. */
export const TOML_CONFIG: ConfigFormat = {
  get(content, keys) {
    const parsed = parse(content);
    return parsed.ok ? { ok: true, value: valueAt(parsed.value, keys) } : parsed;
  },

  set(content, keys, fields) {
    const parsed = parse(content);
    if (!parsed.ok) return parsed;
    const table = tableAt(parsed.program, keys);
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

  addSetting(content, setting) {
    const parsed = parse(content);
    if (!parsed.ok) return parsed;
    const { keys, value } = setting;
    const held = valueAt(parsed.value, keys);
    if (held !== undefined) return keepSetting(content, setting, held);
    const text = content ?? "";
    const table = tableAt(parsed.program, keys.slice(0, -1));
    const line = `${table ? keys.at(-1) : keys.join(".")} = ${render(value)}${OUR_LINE}${lineEndOf(text)}`;
    // Outside any table, a key has to come before the first header. Editors want a `#:schema` line to stay first.
    const at = table ? text.indexOf("\n", table.key.range[1]) + 1 : (/^#:.*\r?\n/.exec(text)?.[0].length ?? 0);
    const changed = text.slice(0, at) + line + text.slice(at);
    const written = TOML_CONFIG.get(changed, keys);
    return written.ok && written.value !== undefined ? { ok: true, content: changed } : notATable(keys.slice(0, 1));
  },

  removeSetting(content, { keys }) {
    const ourLine = new RegExp(`^(\\w+\\.)*${keys.at(-1)} = .*${OUR_LINE}\\r?\\n`, "m");
    return { ok: true, content: content?.replace(ourLine, "") };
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
function render(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(render).join(", ")}]`;
  if (!isRecord(value)) return JSON.stringify(value).replaceAll("\x7f", "\\u007f");
  const pairs = Object.entries(value).map(([name, inner]) => `${render(name)} = ${render(inner)}`);
  return `{ ${pairs.join(", ")} }`;
}

function tableAt(program: AST.TOMLProgram, keys: readonly string[]): AST.TOMLTable | undefined {
  return tablesUnder(program, keys).find((it) => it.resolvedKey.length === keys.length);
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
