import { remembered } from "../base/remembered";
import type { Classification, Code } from "../languages/classify";
import type { Language } from "../languages/language";
import { parserOf } from "../syntax/parser";
import { queryOf } from "../syntax/query";
import { type CodeSymbol, shortName } from "../syntax/symbol";
import { Page } from "../text/page";
import { cachedFacts } from "./fact-cache";
import type { Extent, Facts } from "./facts/facts";
import { markupUses } from "./facts/markup";
import { readFacts } from "./facts/read";
import { omitAllBut, type PartialText, separableSymbols } from "./omission";

/** What a parse costs beside its text, in characters. */
const PARSE_OVERHEAD = 500;

/** So many of a file's parts are checked for whether they hold what is wanted next. */
const MAX_LATEST_PARTS = 16;

/** The scanner of an indented language reads to the end of a run of comments for each line of it. */
const LONG_COMMENT = /(?:^[ \t]*#(?!.*(?:"""|''')).*\r?\n){30,}/gm;

/** A file of code as one question sees it. It is parsed in parts, as they are asked for. */
export class Source {
  readonly language: Language;
  /** The whole file, of which `code` may be a part. */
  readonly page: Page;
  private parsedCharacters = 0;
  private readonly code: Page;
  private readonly parts = new Map<string, Facts | undefined>();
  private readonly declarers = new Map<string, number[]>();
  private readonly comments: Extent[] = [];
  private latest: Facts[] = [];
  private separable?: boolean[];
  private byName?: Map<string, number[]>;
  private symbolAtLine?: Int32Array;
  private parsable?: string;

  constructor(
    readonly path: string,
    private readonly hash: string,
    text: string,
    private readonly classified: Classification & { code: Code },
    readonly symbols: readonly CodeSymbol[],
    /** Counts for all the files of a question. */
    private readonly meter: { parsedCharacters: number },
  ) {
    this.language = classified.code.language;
    this.page = new Page(text);
    this.code = classified.code.text === text ? this.page : new Page(classified.code.text);
  }

  /** The facts of all that holds one of some offsets. Undefined when the grammar hangs or crashes. */
  around(offsetsUtf16: readonly number[]): Facts | undefined {
    return this.part(offsetsUtf16.map((offset) => this.symbolIndexAt(offset)));
  }

  whole(): Facts | undefined {
    return remembered(this.parts, "whole", () => this.read("whole", this.code.text.length));
  }

  /** The facts of some symbols, members included. */
  within(wanted: readonly CodeSymbol[]): Facts | undefined {
    const isWanted = ({ line }: CodeSymbol) =>
      wanted.some(({ startLine, endLine }) => startLine <= line && line <= endLine);
    return this.part(this.symbols.flatMap((symbol, index) => (isWanted(symbol) ? index : [])));
  }

  /** Facts that hold every declaration of a name, but for those that are local to a function. */
  declaring(name: string): Facts | undefined {
    return this.part(this.declarersOf(name));
  }

  /** The places in the outline of the symbols that may declare a name. */
  declarersOf(name: string): number[] {
    return remembered(this.declarers, name, () => {
      const pattern = this.language.scoping.declaresOutside?.(name);
      const inside = pattern
        ? Array.from(this.code.text.matchAll(pattern), ({ index }) => this.symbolIndexAt(index))
        : [];
      return [...this.placesOf(name), ...inside];
    });
  }

  symbolsNamed(name: string): CodeSymbol[] {
    return this.placesOf(name).flatMap((index) => this.symbols[index] ?? []);
  }

  /** Whether an offset lies in the code, and not in the markup around it. */
  isCode(offsetUtf16: number): boolean {
    return this.code.text[offsetUtf16] === this.page.text[offsetUtf16];
  }

  /** The innermost symbol that holds an offset. */
  symbolAt(offsetUtf16: number): CodeSymbol | undefined {
    const symbol = this.symbols[this.symbolIndexAt(offsetUtf16)];
    return symbol?.kind === "block" ? undefined : symbol;
  }

  private placesOf(name: string): number[] {
    this.byName ??= Map.groupBy(this.symbols.keys(), (index) => shortName(this.symbols[index] as CodeSymbol));
    return this.byName.get(name) ?? [];
  }

  private symbolIndexAt(offsetUtf16: number): number {
    if (!this.symbolAtLine) {
      this.symbolAtLine = new Int32Array(this.page.lineCount + 1).fill(-1);
      for (const [index, { startLine, endLine }] of this.symbols.entries())
        this.symbolAtLine.fill(index, startLine, endLine + 1);
    }
    return this.symbolAtLine[this.page.lineOf(offsetUtf16)] ?? -1;
  }

  /** Once its parts have cost as much as the whole file would, the whole is parsed and serves from then on. */
  private part(wanted: readonly number[]): Facts | undefined {
    if (this.parts.has("whole")) return this.parts.get("whole");
    const key = [...new Set(wanted)].sort((a, b) => a - b).join();
    return remembered(this.parts, key, () => {
      const larger = this.latest.find(({ omitted }) => !wanted.some((index) => omitted.has(index)));
      if (larger) return larger;
      this.separable ??= separableSymbols(this.code, this.symbols);
      const omission = omitAllBut(this.code, this.symbols, this.separable, wanted);
      const cost = omission.characters + PARSE_OVERHEAD + this.symbols.length;
      const part = this.parsedCharacters + cost < this.code.text.length ? this.read(key, cost, omission) : undefined;
      if (part) this.latest = [part, ...this.latest.slice(0, MAX_LATEST_PARTS - 1)];
      return part ?? this.whole();
    });
  }

  /** A part with a syntax error is not read, since the omission may have caused it. */
  private read(key: string, cost: number, omission?: PartialText): Facts | undefined {
    this.parsedCharacters += cost;
    this.meter.parsedCharacters += cost;
    const { path, language, code: page, symbols } = this;
    return cachedFacts(`${path} ${this.hash} ${key}`, cost, page.text.length, () => {
      const tree = parserOf(language)(
        omission?.characters === 0 ? "" : this.parsableText(),
        undefined,
        omission?.ranges,
      );
      try {
        if (!tree || (omission && tree.rootNode.hasError)) return undefined;
        const part = { path, language, page, symbols, omitted: omission?.omitted ?? new Set<number>() };
        const facts = readFacts(part, tree.rootNode, queryOf(language, "uses"));
        return facts && this.completed(facts);
      } finally {
        tree?.delete();
      }
    });
  }

  private completed(facts: Facts): Facts {
    const [markup, root] = [this.classified.markup?.(), facts.scopes[0]];
    if (markup !== undefined && root)
      facts.uses = [...facts.uses, ...markupUses(markup, root)].sort((a, b) => a.offsetUtf16 - b.offsetUtf16);
    facts.literals.push(...this.comments.map((extent) => ({ ...extent, isComment: true })));
    return facts;
  }

  private parsableText(): string {
    const { scoping, skimming } = this.language;
    this.parsable ??=
      skimming?.layout === "indented"
        ? this.code.text.replace(LONG_COMMENT, (run, startUtf16: number) => {
            this.comments.push({ startUtf16, endUtf16: startUtf16 + run.length });
            return run.replace(/[^\n]/g, " ");
          })
        : (scoping.unmask?.(this.code.text) ?? this.code.text);
    return this.parsable;
  }
}
