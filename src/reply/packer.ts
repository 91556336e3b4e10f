// Fits code to a budget. Every reply that shows code is packed here: spans of any files go in, and each line comes out once.
import { estimateTokens } from "../text/tokens";
import type { Excerpt, OutlinedFile } from "./excerpt";
import { excerptsFor } from "./layout";
import { fits, mostThatFit } from "./room";
import type { NumberedLine, RatedSpan, Span } from "./span";

/** What a reply shows of one file. No numbered line lies in an excerpt. */
export interface FilePart {
  file: OutlinedFile;
  excerpts: Excerpt[];
  lines: NumberedLine[];
}

/** How much a reply may hold. Only likely spans take it past its aim. */
export interface Allowance {
  aimTokens: number;
  maxTokens: number;
  /** What it is worth to hold the needed code: a span is shown when its chance times this pays for its tokens. */
  worthTokens: number;
}

/** A rated span of a file, and what has to be shown with it, such as the declaration of its symbol. */
export interface Offer extends RatedSpan {
  file: OutlinedFile;
  context: readonly Span[];
}

interface Packed extends FilePart {
  spans: readonly Span[];
  text: string;
  tokens: number;
}

/** A header, and the reader's effort of a further jump. */
const OVERHEAD_TOKENS = 50;
const MIN_CHANCE_PAST_AIM = 0.02;

/** Among many equal matches, as in a log, none is likely. Those with this share of the best chance still fill the aim. */
const NEAR_BEST = 0.8;
const MAX_TRIES = 200;

export class Packer {
  /** What all that has been added costs. */
  tokens = 0;
  private packed = new Map<OutlinedFile, Packed>();

  /** `preamble` is what else the reply holds, which counts towards its limit but not towards a budget. */
  constructor(
    private readonly render: (part: FilePart) => string,
    private readonly preamble = "",
  ) {}

  /** In the order in which the files were first added to. */
  get parts(): FilePart[] {
    return [...this.packed.values()];
  }

  /** Adds all the spans or none. As in every method, the budget bounds the whole reply. */
  add(file: OutlinedFile, spans: readonly Span[], budgetTokens: number): boolean {
    return this.keep(this.tryWith(file, spans, [], budgetTokens));
  }

  /** Adds exactly these lines, from the first on, as far as they fit. Returns what is left of the spans. */
  addInOrder(file: OutlinedFile, spans: readonly Span[], budgetTokens: number): Span[] {
    for (const [index, { startLine, endLine, symbol }] of spans.entries()) {
      const count = this.addMost(endLine - startLine + 1, (count) =>
        this.tryWith(file, [{ startLine, endLine: startLine + count - 1, symbol, isExact: true }], [], budgetTokens),
      );
      if (startLine + count <= endLine)
        return [{ startLine: startLine + count, endLine, symbol }, ...spans.slice(index + 1)];
    }
    return [];
  }

  /** Adds as many of the first lines as fit, and returns how many that is. */
  addLines(file: OutlinedFile, lines: readonly NumberedLine[], budgetTokens: number): number {
    return this.addMost(lines.length, (count) => this.tryWith(file, [], lines.slice(0, count), budgetTokens));
  }

  /** Adds lines of several files, all or none. */
  addAllLines(parts: readonly Pick<FilePart, "file" | "lines">[], budgetTokens: number): boolean {
    const [packed, tokens] = [this.packed, this.tokens];
    this.packed = new Map(packed);
    if (parts.every(({ file, lines }) => this.keep(this.tryWith(file, [], lines, budgetTokens)))) return true;
    [this.packed, this.tokens] = [packed, tokens];
    return false;
  }

  /**
   * Adds `best`, then the others by their chance for each token, while they are worth it and fit. If `best` does not
   * fit, nothing is added: lesser code in its place would mislead.
   */
  addLikely(best: Offer, others: readonly Offer[], { aimTokens, maxTokens, worthTokens }: Allowance): boolean {
    if (!this.add(best.file, [best, ...best.context], maxTokens)) return false;
    const value = ({ tokens, chance }: Offer) => (chance * worthTokens) / (tokens + OVERHEAD_TOKENS);
    const worthIt = others.filter((offer) => value(offer) >= 1 || offer.chance >= NEAR_BEST * best.chance);
    for (const offer of worthIt.sort((a, b) => value(b) - value(a)).slice(0, MAX_TRIES)) {
      const budgetTokens = offer.chance >= MIN_CHANCE_PAST_AIM ? maxTokens : aimTokens;
      if (this.tokens + offer.tokens / 2 < budgetTokens) this.add(offer.file, [offer, ...offer.context], budgetTokens);
    }
    return true;
  }

  shows(file: OutlinedFile, { startLine, endLine }: Pick<Span, "startLine" | "endLine">): boolean {
    return this.packed.get(file)?.excerpts.some((it) => it.start_line <= endLine && startLine <= it.end_line) ?? false;
  }

  private addMost(max: number, attempt: (count: number) => Packed | undefined): number {
    if (max === 0 || this.keep(attempt(max))) return max;
    const count = mostThatFit(max, (count) => attempt(count) !== undefined);
    if (count > 0) this.keep(attempt(count));
    return count;
  }

  private tryWith(
    file: OutlinedFile,
    moreSpans: readonly Span[],
    moreLines: readonly NumberedLine[],
    budgetTokens: number,
  ): Packed | undefined {
    const before = this.packed.get(file);
    const spans = [...(before?.spans ?? []), ...moreSpans];
    const excerpts = before && moreSpans.length === 0 ? before.excerpts : excerptsFor(file, spans);
    const byNumber = new Map([...moreLines, ...(before?.lines ?? [])].map((it) => [it.line, it]));
    const lines = [...byNumber.values()]
      .filter(({ line }) => !excerpts.some((it) => it.start_line <= line && line <= it.end_line))
      .sort((a, b) => a.line - b.line);
    const text = this.render({ file, excerpts, lines });
    const tokens = estimateTokens(text);
    const others = [...this.packed.values()].flatMap((other) => (other === before ? [] : other.text));
    const total = this.tokens - (before?.tokens ?? 0) + tokens;
    if (total > budgetTokens || !fits([this.preamble, ...others, text].join("\n"), budgetTokens, total))
      return undefined;
    return { file, excerpts, lines, spans, text, tokens };
  }

  private keep(packed: Packed | undefined): boolean {
    if (!packed) return false;
    this.tokens += packed.tokens - (this.packed.get(packed.file)?.tokens ?? 0);
    this.packed.set(packed.file, packed);
    return true;
  }
}
