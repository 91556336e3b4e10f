import { printable } from "./output";
import { bold } from "./style";

type Cell = string | number;

/** Empty when there are no rows. */
export function table(headings: string[], rows: Cell[][]): string {
  const [header = "", ...lines] = aligned([headings, ...rows]);
  return rows.length === 0 ? "" : [bold(header), ...lines].join("\n");
}

/** Columns that hold numbers are set to the right. */
export function aligned(rows: Cell[][]): string[] {
  const texts = rows.map((row) => row.map((cell) => (typeof cell === "number" ? figure(cell) : printable(cell))));
  return texts.map((row) => {
    const cells = row.map((text, column) => {
      const width = Math.max(...texts.map((other) => Bun.stringWidth(other[column] ?? "")));
      const padding = " ".repeat(width - Bun.stringWidth(text));
      return rows.some((other) => typeof other[column] === "number") ? padding + text : text + padding;
    });
    return `  ${cells.join("   ")}`.trimEnd();
  });
}

export function figure(amount: number): string {
  return amount.toLocaleString("en-US");
}
