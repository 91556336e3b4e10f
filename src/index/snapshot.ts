import { lowerBound } from "../base/sorted";
import type { Model } from "../embed/model";
import { type CodeSymbol, shortName } from "../syntax/symbol";
import { identifierTerm, type Term } from "../terms/term";
import { currentAccess, withAccess } from "../workspace/access";
import type { SourceFile } from "../workspace/source-file";
import { readIndexable } from "./examine";
import { definitionTerm } from "./posting";
import { BlockReader } from "./store/blocks";
import type { Content, FileRecord, Segment } from "./store/records";
import { IndexFault } from "./store/seal";
import type { Store } from "./store/store";

/** A text that at least one file holds now. Its documents are numbered from `first`, in the order of its outline. */
export interface Text {
  content: Content;
  /** Sorted. */
  paths: string[];
  /** Its place in `texts`. */
  number: number;
  first: number;
}

/** The documents that hold a term, and how. */
export interface Postings {
  documents: Int32Array;
  occurrences: Uint8Array;
}

interface Part {
  segment: Segment;
  first: number;
  unusedDocuments: number;
}

const MAX_CACHED_FREQUENCIES = 10_000;

/**
 * The index at one generation, for reading. Numbers of documents and texts hold within one snapshot only, and depend on
 * the index's history: nothing that a user sees may be ordered by them. Files that the caller is denied are left out.
 */
export class Snapshot {
  readonly generation: number;
  readonly texts: Text[] = [];
  readonly files = new Map<string, Text>();
  /** For each document, how many words it has and the number of its text, or -1 when no file holds that now. */
  readonly documents: Uint32Array;
  readonly textOf: Int32Array;
  readonly documentCount: number = 0;
  readonly wordTotal: number = 0;
  /** The files that it lacks because they are still to be indexed. */
  pending: readonly string[] = [];
  private readonly parts = new Map<number, Part>();
  private readonly frequencies = new Map<Term, number>();

  constructor(
    readonly root: string,
    private readonly store: Store,
    includes: (record: FileRecord) => boolean = () => true,
  ) {
    this.generation = store.generation;
    let total = 0;
    for (const segment of store.segments.values()) {
      this.parts.set(segment.id, { segment, first: total, unusedDocuments: segment.documents.length });
      total += segment.documents.length;
    }
    this.documents = new Uint32Array(total);
    this.textOf = new Int32Array(total).fill(-1);
    for (const { segment, first } of this.parts.values()) this.documents.set(segment.documents, first);

    const denyRules = currentAccess()?.denyRules(root);
    const byKey = new Map<string, Text>();
    for (const record of store.files.values()) {
      const { path, content: key } = record;
      if (key === null || denyRules?.(path, "read") || !includes(record)) continue;
      let text = byKey.get(key);
      if (!text) {
        const content = store.contents.get(key);
        const part = content && this.parts.get(content.segment);
        if (!part) throw new IndexFault("a file's content is missing");
        text = { content, paths: [], number: this.texts.length, first: part.first + content.firstDocument };
        this.textOf.fill(text.number, text.first, text.first + content.documentCount);
        this.texts.push(text);
        byKey.set(key, text);
        part.unusedDocuments -= content.documentCount;
        this.documentCount += content.documentCount;
        this.wordTotal += content.wordTotal;
      }
      text.paths.push(path);
      this.files.set(path, text);
    }
    for (const { paths } of this.texts) if (paths.length > 1) paths.sort();
  }

  outline({ content }: Text): CodeSymbol[] {
    return this.store.outline(content);
  }

  trigrams({ content }: Text): Uint8Array {
    return this.store.trigrams(content);
  }

  /** An indexed file as it is now, unless it has just gone. */
  readFile(path: string): SourceFile | undefined {
    const file = readIndexable(this.root, path);
    return file.ok ? file : undefined;
  }

  symbolOf(document: number): { text: Text; symbol: CodeSymbol } | undefined {
    const text = this.texts[this.textOf[document] ?? -1];
    const symbol = text && this.outline(text)[document - text.first];
    return symbol && { text, symbol };
  }

  /** How near each text's vector is to `query`. */
  cosines(model: Model, query: Int8Array): Float32Array {
    const bySegment = new Map<number, Float32Array>();
    for (const [id, { segment }] of this.parts) bySegment.set(id, model.cosines(query, this.store.vectors(segment)));
    const cosines = new Float32Array(this.texts.length);
    for (const { number, content } of this.texts)
      cosines[number] = bySegment.get(content.segment)?.[content.place] ?? 0;
    return cosines;
  }

  /** A text's documents stand together. */
  postings(term: Term): Postings {
    const lists = this.lists(term);
    const documents = new Int32Array(lists.reduce((sum, { reader }) => sum + reader.count, 0));
    const occurrences = new Uint8Array(documents.length);
    let length = 0;
    for (const { part, reader } of lists) {
      while (reader.nextPosting()) {
        const document = part.first + reader.document;
        if (this.textOf[document] === -1) continue;
        documents[length] = document;
        occurrences[length++] = reader.occurrence;
      }
    }
    return { documents: documents.subarray(0, length), occurrences: occurrences.subarray(0, length) };
  }

  /** How many documents hold a term. Cheaper than its postings. */
  frequency(term: Term): number {
    let count = this.frequencies.get(term);
    if (count !== undefined) return count;
    count = 0;
    for (const { part, reader } of this.lists(term)) {
      if (part.unusedDocuments === 0) count += reader.count;
      else while (reader.nextPosting()) if (this.textOf[part.first + reader.document] !== -1) count++;
    }
    if (this.frequencies.size === MAX_CACHED_FREQUENCIES) this.frequencies.clear();
    this.frequencies.set(term, count);
    return count;
  }

  /** The sorted paths of all files that hold an identifier, and of some that only hold a word like it. */
  filesMentioning(identifier: string): string[] {
    const term = identifierTerm(identifier);
    return term === undefined
      ? [...this.files.keys()].sort()
      : this.textsHolding(term)
          .flatMap(({ paths }) => paths)
          .sort();
  }

  /** The files that the caller is denied and that hold `name` as a word. A change made everywhere would miss them. */
  deniedFilesHolding(name: string): string[] {
    const denyRules = currentAccess()?.denyRules(this.root);
    if (!denyRules) return [];
    const word = new RegExp(`(?<!\\p{ID_Continue})${RegExp.escape(name)}(?!\\p{ID_Continue})`, "u");
    const holdsName = (path: string) => denyRules(path, "read") && word.test(this.readFile(path)?.text ?? "");
    return withAccess(undefined, () => new Snapshot(this.root, this.store).filesMentioning(name).filter(holdsName));
  }

  /** The symbols whose unqualified name is exactly `name`, ordered by path and line. */
  definitions(name: string): { path: string; symbol: CodeSymbol }[] {
    const term = identifierTerm(name);
    return (term === undefined ? [] : this.textsHolding(definitionTerm(term)))
      .flatMap((text) => {
        const symbols = this.outline(text).filter((symbol) => shortName(symbol) === name);
        return text.paths.flatMap((path) => symbols.map((symbol) => ({ path, symbol })));
      })
      .sort((a, b) => (a.path === b.path ? a.symbol.line - b.symbol.line : a.path < b.path ? -1 : 1));
  }

  textsHolding(term: Term): Text[] {
    const numbers = new Set(this.postings(term).documents.map((document) => this.textOf[document] ?? -1));
    return [...numbers].flatMap((number) => this.texts[number] ?? []);
  }

  private lists(term: Term): { part: Part; reader: BlockReader }[] {
    const lists = [];
    for (const part of this.parts.values()) {
      const { lastTerms, firstBlock, documents } = part.segment;
      const block = lowerBound(lastTerms, term >>> 0);
      if (block === lastTerms.length || part.unusedDocuments === documents.length) continue;
      const reader = new BlockReader(this.store.block(firstBlock + block));
      if (reader.seek(term)) lists.push({ part, reader });
    }
    return lists;
  }
}
