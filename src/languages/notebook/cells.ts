import { splitLines } from "../../text/lines";
import { Page } from "../../text/page";
import { gap } from "../../text/scanning";
import { type JsonKey, jsonKeys } from "../json/keys";
import type { Cell, Embedded } from "../language";

/** A cell as the file stores it: one string, or a list of strings that are mostly a line each. */
interface StoredCell {
  type: string;
  strings: { text: string; fileLine: number; startUtf16: number; endUtf16: number }[];
}

/** `cells[0].source[0]` is the deepest key that matters. */
const KEY_DEPTH = 4;
const CELL_KEY = /^cells\[\d+\](?:\.(cell_type|source)(?:\[\d+\])?)?$/;
const LANGUAGE_KEY = /^metadata\.(?:kernelspec\.language|language_info\.name)$/;
/** `%pip install x` and `!ls` are for the kernel. */
const KERNEL_COMMAND = /^\s*[%!](?![\s=])/;
/** Hands the rest of a cell to another program, as `%%bash` does and `%%time` does not. */
const FOREIGN_CELL = /^%%(?!time|capture|prun|writefile \S+\.py\b)/;

export function notebookCells(text: string): Cell[] {
  const { language, cells } = readNotebook(text);
  return cells.flatMap((cell) => {
    const lines = cell.strings.flatMap(({ text, fileLine }) =>
      splitLines(text).map((line) => ({ text: line, fileLine })),
    );
    return isCode(cell) ? partedAtCommands(language, lines) : { language: cell.type, lines };
  });
}

/** The commands at the margin make cells of their own, in no language, so that no grammar sees them. */
function partedAtCommands(language: string, lines: Cell["lines"]): Cell[] {
  const cells: Cell[] = [];
  for (const line of lines) {
    const own = KERNEL_COMMAND.test(line.text) && /^\S/.test(line.text) ? "" : language;
    if (cells.at(-1)?.language !== own) cells.push({ language: own, lines: [] });
    cells.at(-1)?.lines.push(line);
  }
  return cells;
}

/** The code of the cells that store each line on a line of the file. A name has the offset that it has in the file. */
export function notebookCode(text: string): Embedded {
  const { language, cells } = readNotebook(text);
  let code = "";
  for (const { strings } of cells.filter((cell) => isCode(cell) && hasOwnLines(cell))) {
    for (const { text: line, startUtf16, endUtf16 } of strings) {
      if (KERNEL_COMMAND.test(line)) continue;
      code += padding(text, code.length, startUtf16 + 1) + decodedInPlace(text.slice(startUtf16 + 1, endUtf16 - 1));
    }
  }
  // A backslash that continues a line has to end it.
  return { language, code: `${code}\n`.replace(/\\( +)\n/g, "$1\\\n") };
}

function readNotebook(text: string): { language: string; cells: StoredCell[] } {
  let language = "python";
  const cells: StoredCell[] = [];
  for (const key of jsonKeys(new Page(text), KEY_DEPTH)) {
    if (LANGUAGE_KEY.test(key.name)) language = stringOf(text, key)?.text ?? language;
    const [isOfCell, member] = CELL_KEY.exec(key.name) ?? [];
    if (isOfCell && member === undefined) cells.push({ type: "", strings: [] });
    const [cell, value] = [cells.at(-1), member && stringOf(text, key)];
    if (cell && value && member === "cell_type") cell.type = value.text;
    else if (cell && value) cell.strings.push(value);
  }
  return { language, cells };
}

function stringOf(text: string, { string, endLine }: JsonKey): StoredCell["strings"][number] | undefined {
  if (!string) return undefined;
  const [startUtf16, endUtf16] = string;
  try {
    return { text: JSON.parse(text.slice(startUtf16, endUtf16)), fileLine: endLine, startUtf16, endUtf16 };
  } catch {
    return undefined;
  }
}

function isCode({ type, strings }: StoredCell): boolean {
  return type === "code" && !FOREIGN_CELL.test(strings[0]?.text ?? "");
}

function hasOwnLines({ strings }: StoredCell): boolean {
  return strings.every(
    ({ text, fileLine }, index) => !text.slice(0, -1).includes("\n") && fileLine !== strings[index - 1]?.fileLine,
  );
}

/** White space of the same length and with as many line ends as the text between two offsets, that ends in its column. */
function padding(text: string, startUtf16: number, endUtf16: number): string {
  return gap(text, startUtf16, endUtf16).padStart(endUtf16 - startUtf16);
}

/** Each run of escapes becomes what it stands for, and as many spaces as keep its length. */
function decodedInPlace(escaped: string): string {
  return escaped.replace(/(?:\\u\w{4}|\\.)+/g, (run) =>
    String(JSON.parse(`"${run}"`))
      .replace(/[\r\n]/g, "")
      .padEnd(run.length),
  );
}
