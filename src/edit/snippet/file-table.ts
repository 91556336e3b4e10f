import { type CodeSymbol, isContainer, shortName } from "../../syntax/symbol";
import { depthOf, indentOf, isBlank } from "../lines/shape";
import type { Target } from "../target";
import { LineTable } from "./line-table";

/** The end of a line that opens a function with no name, which no outline has. */
const CALLBACK = /(?:=>|\bfunc(?:tion)? ?\([^()]*\)) ?\{$/;

/** A file's rows, with what its outline knows of them. */
export class FileTable extends LineTable {
  private readonly symbolsByLine: Map<number, CodeSymbol>;
  /** Style sheets, schemas and settings have none. */
  readonly hasFunctions: boolean;
  private usesTabs: boolean | undefined;

  constructor(
    readonly target: Target,
    symbols: readonly CodeSymbol[],
  ) {
    super(target.lines, target.scanned, target.syntax);
    this.symbolsByLine = new Map(symbols.map((symbol) => [symbol.line - 1, symbol]));
    this.hasFunctions =
      symbols.some(({ kind }) => kind === "function" || kind === "method") ||
      this.syntax.traits.trustedGrammar === true;
    // The outline knows the functions whose headers no pattern reads, and the ends of those that are badly indented.
    this.rows.forEach((row, at) => {
      const symbol = this.symbolAt(at);
      if (!symbol || !this.isFunction(at) || row.kind !== "code") return;
      row.declared ??= { kind: "definition", name: shortName(symbol) };
      while (row.end < this.size && this.at(row.end).line < symbol.endLine) row.end++;
    });
  }

  /** A line moved deeper, or for a negative shift less deep, with the file's tabs or spaces. */
  moved(line: string, shift: number): string {
    if (shift === 0 || isBlank(line)) return line;
    const [indent, width] = [indentOf(line), Math.max(0, depthOf(line) + shift)];
    this.usesTabs ??=
      this.lines.filter((own) => own[0] === "\t").length > this.lines.filter((own) => own.startsWith("  ")).length;
    const tabs = indent === "" ? this.usesTabs : indent[0] === "\t";
    const spaces = tabs ? (/ *$/.exec(indent)?.[0].length ?? 0) : width;
    return "\t".repeat(Math.max(0, width - spaces) / depthOf("\t")) + " ".repeat(spaces) + line.slice(indent.length);
  }

  isFunction(row: number): boolean {
    const kind = this.symbolAt(row)?.kind;
    return kind === "function" || kind === "method";
  }

  /**
   * Whether the block of a row, or for -1 the file, is a set of members, keys or items. A writer may show just some of
   * those, which nobody does with the steps of a function.
   */
  holdsMembers(header: number): boolean {
    const symbol = this.symbolAt(header);
    if (header === -1 || this.syntax.isData || this.syntax.isProse || (symbol && isContainer(symbol))) return true;
    const members = this.statements(this.inside(header)).map((row) => this.at(row));
    if (members.length > 0 && members.every(({ declared }) => declared?.kind === "definition")) return true;
    if (this.isFunction(header) || CALLBACK.test(this.at(header).code)) return false;
    if (!this.hasFunctions && this.defined(header) !== undefined && this.hasCloser(header)) return true;
    const isEntry = ({ declared, code }: (typeof members)[number]) =>
      code.endsWith(",") || (declared !== undefined && (this.defined(header) !== undefined || /^[^=]*:/.test(code)));
    return members.length > 0 && members.filter(isEntry).length >= Math.max(1, members.length - 1);
  }

  private symbolAt(row: number): CodeSymbol | undefined {
    return row === -1 ? undefined : this.symbolsByLine.get(this.at(row).line);
  }
}
