import { remembered } from "../base/remembered";
import { definitionTerm } from "../index/posting";
import type { Snapshot } from "../index/snapshot";
import { type Code, classify } from "../languages/classify";
import type { Language } from "../languages/language";
import { outline, outlineCode } from "../syntax/outline";
import { startRuntime } from "../syntax/parser";
import { type CodeSymbol, ownerName, shortName } from "../syntax/symbol";
import { identifierTerm } from "../terms/term";
import { Page } from "../text/page";
import { type Entity, type Facts, hasMembers, holds, type LexicalScope } from "./facts/facts";
import { type ModuleFinders, moduleFindersOf } from "./project-files";
import { familyOf, type Site } from "./site";
import { Source } from "./source";

interface FileText {
  text: string;
  hash: string;
  symbols: readonly CodeSymbol[];
}

const generatedOutlines = new WeakMap<object, CodeSymbol[]>();

/** The project as one question sees it, and what it has looked up so far. */
export class Catalog {
  private readonly sources = new Map<string, Source | undefined>();
  private readonly meter = { parsedCharacters: 0 };
  private readonly definers = new Map<string, string[]>();

  private constructor(
    readonly snapshot: Snapshot,
    readonly modulesOf: ModuleFinders,
    private readonly replaced: ReadonlyMap<string, FileText>,
  ) {}

  /** `texts` stand in for the files at their paths. */
  static async open(snapshot: Snapshot, texts: ReadonlyMap<string, string> = new Map()): Promise<Catalog> {
    await startRuntime();
    const replaced = new Map<string, FileText>();
    for (const [path, text] of texts) {
      replaced.set(path, {
        text,
        hash: Bun.hash.xxHash3(text).toString(),
        symbols: (await outline(path, text)).symbols,
      });
    }
    return new Catalog(snapshot, await moduleFindersOf(snapshot, [...texts.keys()]), replaced);
  }

  get parsedCharacters(): number {
    return this.meter.parsedCharacters;
  }

  /** The text of a file as it is now. */
  read(path: string): Omit<FileText, "symbols"> | undefined {
    return this.replaced.get(path) ?? this.snapshot.readFile(path);
  }

  /** Undefined for a file that no grammar parses. */
  source(path: string, known?: Omit<FileText, "symbols">): Source | undefined {
    return remembered(this.sources, path, () => {
      const file = known ?? this.read(path);
      const { code, ...rest } = file ? classify(path, file.text) : {};
      if (!file || !code) return undefined;
      // The file may have changed in the moment since the index was refreshed.
      const isCurrent = this.replaced.has(path) || this.snapshot.files.get(path)?.content.key.startsWith(file.hash);
      return new Source(
        path,
        isCurrent ? file.hash : `${file.hash}?`,
        file.text,
        { ...rest, code },
        isCurrent ? (this.outlineOfGenerated(path, file.text, code) ?? this.outline(path)) : [],
        this.meter,
      );
    });
  }

  /** The sorted paths of all files that hold a word, and of some others. */
  mentioning(word: string): string[] {
    return this.withReplaced(this.snapshot.filesMentioning(word));
  }

  /** The symbols of a name that code in a language could mean, in the files that pass a test. */
  sites(
    name: string,
    { id, scoping: { family = id } }: Language,
    accepts: (path: string) => boolean = () => true,
  ): Site[] {
    const paths = remembered(this.definers, name, () => {
      const term = identifierTerm(name);
      return this.withReplaced(
        term === undefined
          ? []
          : this.snapshot
              .textsHolding(definitionTerm(term))
              .flatMap(({ paths }) => paths)
              .sort(),
      );
    });
    return paths
      .filter((path) => accepts(path) && (familyOf(path) ?? family) === family)
      .flatMap((path) =>
        this.outline(path).flatMap((symbol) =>
          symbol.name.endsWith(name) && shortName(symbol) === name ? { path, symbol } : [],
        ),
      );
  }

  /** What a symbol of an outline declares. */
  entitiesAt({ path, symbol }: Site): Entity[] {
    const [source, name] = [this.source(path), shortName(symbol)];
    const found =
      source
        ?.declaring(name)
        ?.entities.filter((it) => it.name === name && source.page.lineOf(it.offsetUtf16) === symbol.line) ?? [];
    const unlikeliness = ({ kind, scope }: Entity) =>
      kind === "parameter" || kind === "import" ? 2 : +(scope.entity?.name !== ownerName(symbol));
    return found.sort((a, b) => unlikeliness(a) - unlikeliness(b) || a.offsetUtf16 - b.offsetUtf16).slice(0, 1);
  }

  /** All that a scope declares by a name, be it in a part of its file that was not parsed with it. */
  declared(scope: LexicalScope, name: string): Entity[] {
    const { path, omitted } = scope.facts;
    const source = omitted.size === 0 ? undefined : this.source(path);
    const isMissing = (index: number) =>
      omitted.has(index) &&
      (hasMembers(scope) || holds(scope, source?.page.startOf(source.symbols[index]?.line ?? 0) ?? 0));
    const complete = source?.declarersOf(name).some(isMissing) ? source.declaring(name) : undefined;
    return sameScopeIn(complete, scope).entities.get(name) ?? [];
  }

  /** A type's scope with all its members. */
  wholeOf(scope: LexicalScope): LexicalScope {
    const source = scope.facts.omitted.size === 0 ? undefined : this.source(scope.facts.path);
    const symbol = source?.symbolAt(scope.entity?.offsetUtf16 ?? scope.startUtf16);
    return sameScopeIn(symbol && source?.within([symbol]), scope);
  }

  private outline(path: string): readonly CodeSymbol[] {
    const indexed = this.snapshot.files.get(path);
    return this.replaced.get(path)?.symbols ?? (indexed ? this.snapshot.outline(indexed) : []);
  }

  /** The index does not outline a large generated file. Doing so here costs far less than parsing all of it. */
  private outlineOfGenerated(path: string, text: string, code: Code): CodeSymbol[] | undefined {
    const content = this.replaced.has(path) ? undefined : this.snapshot.files.get(path)?.content;
    if (content?.origin !== "generated" || content.symbolCount > 0 || content.failure) return undefined;
    return remembered(generatedOutlines, content, () => outlineCode(new Page(text), code).symbols);
  }

  private withReplaced(paths: string[]): string[] {
    return this.replaced.size === 0 ? paths : [...new Set([...paths, ...this.replaced.keys()])].sort();
  }
}

const scopesByStart = new WeakMap<Facts, Map<string, LexicalScope>>();

function sameScopeIn(facts: Facts | undefined, scope: LexicalScope): LexicalScope {
  if (!facts || facts === scope.facts) return scope;
  const keyOf = ({ startUtf16, kind }: LexicalScope) => `${startUtf16} ${kind}`;
  return (
    remembered(scopesByStart, facts, () => new Map(facts.scopes.map((it) => [keyOf(it), it]))).get(keyOf(scope)) ??
    scope
  );
}
