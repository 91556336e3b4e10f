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
const CELL_KEY = /^(cells\[\d+\])\.(?:(cell_type)|source(?:\[\d+\])?)$/;
const LANGUAGE_KEY = /^metadata\.(?:kernelspec\.language|language_info\.name)$/;
/** `%pip install x` and `!ls` are for the kernel. */
const KERNEL_COMMAND = /^\s*[%!](?![\s=])/;
/** Hands the rest of a cell to another program, as `%%bash` does and `%%time` does not. */
const FOREIGN_CELL = /^%%(?!time|capture|prun|writefile \S+\.py\b)/;

export function notebookCells(text: string): Cell[] {
  const { language, cells } = readNotebook(text);
  return cells.map((cell) => ({
    language: isCode(cell) ? language : cell.type === "markdown" ? "markdown" : "plaintext",
    lines: cell.strings.flatMap(({ text, fileLine }) =>
      text
        .replace(/\r?\n$/, "")
        .split(/\r?\n/)
        .map((line) => ({ text: line, fileLine })),
    ),
  }));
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
  const cells = new Map<string, StoredCell>();
  for (const key of jsonKeys(new Page(text), KEY_DEPTH)) {
    const [, id, isType] = CELL_KEY.exec(key.name) ?? [];
    const value = id !== undefined || LANGUAGE_KEY.test(key.name) ? stringOf(text, key) : undefined;
    if (!value) continue;
    if (id === undefined) {
      language = value.text;
      continue;
    }
    const cell = cells.get(id) ?? { type: "", strings: [] };
    cells.set(id, cell);
    if (isType) cell.type = value.text;
    else cell.strings.push(value);
  }
  return { language, cells: [...cells.values()] };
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
