import { classify } from "../../languages/classify";
import type { SyntaxFault } from "../../languages/editing";
import type { Language } from "../../languages/language";
import { loadParser } from "../../syntax/parser";
import { lineAt, lineStarts } from "../../text/lines";
import { changedText, type LineChange } from "../draft";
import type { Target } from "../target";
import { abridged } from "./abridged";
import { addedFault, addsPreprocessing, unbalances } from "./added-fault";
import { TreeFaults } from "./tree-faults";

export interface AddedError {
  problem: string;
  /** Counted from 1 in the edited text, where the check can tell it. */
  line: number | undefined;
  /** Otherwise the text may be valid, and only beyond the grammar. */
  isSure: boolean;
}

/** Finds the first syntax error that some changes add to a file. It must be released. */
export class SyntaxGuard {
  /** A snippet's reading is checked when it is chosen, and again before it is applied. */
  private readonly verdicts = new Map<string, AddedError | undefined>();
  private trees: TreeFaults | undefined;
  private sourceFaults: SyntaxFault[] | undefined;

  constructor(private readonly target: Target) {}

  async check(changes: readonly LineChange[]): Promise<AddedError | undefined> {
    if (changes.length === 0) return undefined;
    const key = JSON.stringify(changes);
    if (!this.verdicts.has(key)) this.verdicts.set(key, await this.verdict(changes));
    return this.verdicts.get(key);
  }

  release(): void {
    this.trees?.release();
  }

  /** Parses as little as it can: the edited text abridged, then all of it if that shows errors, and only then the source. */
  private async verdict(changes: readonly LineChange[]): Promise<AddedError | undefined> {
    const { lines, syntax, classification } = this.target;
    const { type } = classification;
    // A file of cells is checked as the data that stores them.
    const code = type?.cells ? undefined : classification.code;
    const short = code && code.language === type && !syntax.isData ? abridged(lines, changes, syntax) : undefined;
    if (code && short !== undefined && (await this.faultsOf(short, code.language))?.length === 0) return undefined;

    const [source, edited] = [changedText(lines, []), changedText(lines, changes)];
    if (!code || syntax.isData) return this.byFullParser(source, edited, () => this.byBrackets(source, edited));
    const { language, text } = classify("", edited, type?.id).code ?? code;
    const faults = (await this.faultsOf(text, language)) ?? [];
    if (faults.length === 0) return undefined;
    const before = classify("", source, type?.id).code?.text ?? source;
    return this.byFullParser(before, text, async () => {
      this.sourceFaults ??= await this.faultsOf(before, language);
      const added = this.sourceFaults && addedFault(before, this.sourceFaults, text, faults, syntax);
      return added && located(added.fault, text, added.isSure);
    });
  }

  /** A full parser decides, unless the type has none, or it cannot read the source either. */
  private async byFullParser(
    source: string,
    edited: string,
    otherwise: () => Promise<AddedError | undefined> | AddedError | undefined,
  ): Promise<AddedError | undefined> {
    const { syntax, classification } = this.target;
    const parse = await (classification.type?.editing ?? syntax.traits).loadParser?.();
    if (!parse) return otherwise();
    const [fault] = parse(edited);
    if (!fault || addsPreprocessing(source, edited, syntax)) return undefined;
    return parse(source).length === 0 ? located(fault, edited, true) : otherwise();
  }

  private byBrackets(source: string, edited: string): AddedError | undefined {
    if (!this.target.classification.type || !unbalances(source, edited, this.target.syntax)) return undefined;
    return { problem: "its brackets do not pair up", line: undefined, isSure: false };
  }

  private async faultsOf(text: string, language: Language): Promise<SyntaxFault[] | undefined> {
    if (this.trees?.language !== language) this.release();
    if (this.trees?.language !== language) this.trees = new TreeFaults(language, await loadParser(language));
    return this.trees.of(text);
  }
}

function located({ problem, offsetUtf16 }: SyntaxFault, edited: string, isSure: boolean): AddedError {
  return { problem, line: offsetUtf16 < 0 ? undefined : lineAt(lineStarts(edited), offsetUtf16), isSure };
}
