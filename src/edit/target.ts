import { type Classification, classify } from "../languages/classify";
import { outlineAs } from "../syntax/outline";
import type { CodeSymbol } from "../syntax/symbol";
import { splitLines } from "../text/lines";
import { MAX_STUDIED_CHARACTERS } from "./limits";
import { type ScannedLine, scanLines } from "./lines/scan";
import { LineSyntax } from "./lines/syntax";

/** The file that an edit is for. What takes work to know of it is worked out on first use. */
export class Target {
  /** Without their ends. */
  readonly lines: readonly string[];
  readonly classification: Classification;
  readonly syntax: LineSyntax;
  private knownScan: ScannedLine[] | undefined;
  private knownSymbols: Promise<CodeSymbol[]> | undefined;
  private linesByText: Map<string, number[]> | undefined;

  /** `path` is empty when the caller has only the text. `sample` tells the type of a file that has no text yet. */
  constructor(
    private readonly source: string,
    readonly path: string,
    language?: string,
    sample = "",
  ) {
    this.lines = splitLines(source);
    this.classification = classify(path, source || sample, language);
    this.syntax = new LineSyntax(this.classification);
  }

  get holdsDiffs(): boolean {
    return /\.(?:diff|patch)$/i.test(this.path);
  }

  get scanned(): ScannedLine[] {
    this.knownScan ??= scanLines(this.lines, this.syntax);
    return this.knownScan;
  }

  /** The outline, without its unnamed blocks. */
  symbols(): Promise<CodeSymbol[]> {
    this.knownSymbols ??= outlineAs(this.source, this.source ? this.classification : {}).then(({ symbols }) =>
      symbols.filter(({ name }) => name !== ""),
    );
    return this.knownSymbols;
  }

  /** The indices of the lines that have a trimmed text. */
  linesWith(text: string): readonly number[] {
    this.linesByText ??= Map.groupBy(this.lines.keys(), (at) => this.lines[at]?.trim() ?? "");
    return this.linesByText.get(text) ?? [];
  }

  /** Scans lines of an edit. The first, and each that `resumes` after a gap, may lie in one of the file's strings. */
  scan(fragment: readonly string[], resumes: (at: number) => boolean = () => false): ScannedLine[] {
    const states = fragment.map((line) => {
      const [only, other] = /\w.*\w/.test(line.slice(0, MAX_STUDIED_CHARACTERS)) ? this.linesWith(line.trim()) : [];
      return only === undefined || other !== undefined ? undefined : (this.scanned[only]?.within ?? null);
    });
    return scanLines(fragment, this.syntax, (at, open) => {
      if (states[at] !== undefined || (at > 0 && !resumes(at))) return states[at];
      let next = at + 1;
      while (next < fragment.length && states[next] === undefined && !resumes(next)) next++;
      const has = (sign: string) => fragment.slice(at, next).some((line) => line.includes(sign));
      const later = resumes(next) ? undefined : states[next];
      if (later && !later.isComment && !has(later.closer)) return later;
      return open && has(open.closer) ? open : null;
    });
  }
}
