import { remembered } from "../base/remembered";
import { likelyLanguage } from "../languages/classify";
import { sharedFolders } from "../languages/modules";
import { LANGUAGES } from "../languages/registry";
import { isConstructor } from "../semantics/calls";
import { innermostOf } from "../semantics/facts/captures";
import {
  type Entity,
  type Extent,
  type Facts,
  hasFlag,
  isReference,
  UNKNOWN_EXPRESSION,
  type Use,
} from "../semantics/facts/facts";
import { idOf, type Meaning } from "../semantics/meaning";
import type { Resolver } from "../semantics/resolver";
import { familyOf, wordPattern } from "../semantics/site";
import type { Source } from "../semantics/source";
import { isKeywordOf } from "../syntax/parser";
import { Page } from "../text/page";
import { isTestPath } from "../workspace/path-roles";

/** A name in code that may or may not be the one that is looked for. */
export interface Occurrence {
  source: Source;
  use: Use;
  meaning: Meaning;
}

/** The word where it is no name in the code of a language that could use it. */
export interface Mention {
  path: string;
  line: number;
  kind: "comment" | "string" | "text";
}

export interface FoundMention extends Mention {
  offsetUtf16: number;
}

/** A mention in a string of code, and the innermost part of that string. */
export interface StringMention {
  source: Source;
  offsetUtf16: number;
  literal: Extent;
}

export interface NameScan {
  occurrences: Occurrence[];
  /** All that the files declare by the name. */
  declarations: Entity[];
  mentions: FoundMention[];
  strings: StringMention[];
  /** Files that may hold the name, but lay past a limit or could not be parsed. */
  unsearched: string[];
}

export interface ScanLimits {
  /** Only the files that pass are searched, beside those that declare the name. */
  accepts?: (path: string) => boolean;
  /** The families of languages that may use it. By default, those of the targets. */
  families?: ReadonlySet<string>;
  maxFiles: number;
  maxParsedCharacters: number;
  /** Whether to read the files that cannot use the name, for mentions of it. */
  readsText?: boolean;
}

const MAX_ALIASES = 12;
const MAX_HOMES = 20;

/** Finds a name, and the aliases of its `targets`, in every file that holds it. The nearest files come first. */
export function scanFor(resolver: Resolver, name: string, targets: readonly Entity[], limits: ScanLimits): NameScan {
  return new Scanner(resolver, name, targets, limits).run();
}

class Scanner {
  private readonly found: NameScan = { occurrences: [], declarations: [], mentions: [], strings: [], unsearched: [] };
  private readonly ids: Set<string>;
  private readonly homes: string[];
  private readonly families: ReadonlySet<string>;
  /** Others may know the symbol by an alias or another spelling, or only by the name of its module. */
  private readonly words = new Map<string, (path: string) => boolean>();
  private readonly seen = new Map<string, Set<string>>();
  private filesLeft: number;
  private readonly parsedBefore: number;

  constructor(
    private readonly resolver: Resolver,
    private readonly name: string,
    targets: readonly Entity[],
    private readonly limits: ScanLimits,
  ) {
    const types = targets.flatMap(({ body, scope }) => (body && isConstructor(body) && scope.entity) || []);
    this.ids = new Set([...targets, ...types].map(idOf));
    this.homes = [...new Set(targets.map(({ scope }) => scope.facts.path))].slice(0, MAX_HOMES);
    this.families =
      limits.families ??
      new Set(targets.map(({ scope: { facts } }) => facts.language.scoping.family ?? facts.language.id));
    this.filesLeft = limits.maxFiles;
    this.parsedBefore = resolver.catalog.parsedCharacters;
    for (const word of [name, ...types.map((type) => type.name)]) this.words.set(word, () => true);
    for (const language of LANGUAGES.filter(
      ({ id, scoping }) => this.families.size === 0 || this.families.has(scoping.family ?? id),
    )) {
      const isOwn = targets.every(({ scope }) => scope.facts.language === language);
      for (const word of language.scoping.spellings?.(name, isOwn) ?? []) {
        this.words.set(word, (path) => likelyLanguage(path)?.scoping === language.scoping);
      }
    }
  }

  run(): NameScan {
    for (const [word, isSpokenIn] of this.words) {
      for (const path of this.candidates(word)) if (isSpokenIn(path)) this.searchFile(path, word);
    }
    return { ...this.found, unsearched: [...new Set(this.found.unsearched)] };
  }

  private mayUse(path: string): boolean {
    const family = familyOf(path);
    // A script without an extension may be of any language.
    return family === undefined ? !/\.[^/]*$/.test(path) : this.families.size === 0 || this.families.has(family);
  }

  private candidates(word: string): string[] {
    const { catalog } = this.resolver;
    const { accepts = () => true, readsText } = this.limits;
    const nearness = (path: string) =>
      this.mayUse(path)
        ? Math.max(0, ...this.homes.map((home) => (home === path ? 100 : sharedFolders(home, path)))) -
          (isTestPath(path) ? 0.5 : 0)
        : -1;
    return catalog
      .mentioning(word)
      .filter(
        (path) =>
          (accepts(path) || this.homes.includes(path)) &&
          catalog.snapshot.files.get(path)?.content.origin !== "minified",
      )
      .map((path) => ({ path, nearness: nearness(path) }))
      .filter(({ nearness }) => nearness > -1 || (readsText && word === this.name))
      .sort((a, b) => b.nearness - a.nearness)
      .map(({ path }) => path);
  }

  private searchFile(path: string, word: string): void {
    const { catalog } = this.resolver;
    if (this.filesLeft-- <= 0) return void (this.mayUse(path) && this.found.unsearched.push(path));
    const file = catalog.read(path);
    const offsets = file ? offsetsOf(file.text, word) : [];
    if (!file || offsets.length === 0) return;
    const source = this.mayUse(path) ? catalog.source(path, file) : undefined;
    if (!source) {
      const page = new Page(file.text);
      for (const offsetUtf16 of word === this.name ? offsets : [])
        this.found.mentions.push({ path, line: page.lineOf(offsetUtf16), kind: "text", offsetUtf16 });
      return;
    }
    const hasRoom = catalog.parsedCharacters - this.parsedBefore <= this.limits.maxParsedCharacters;
    const facts = hasRoom ? source.around(offsets) : undefined;
    if (!facts) return void this.found.unsearched.push(path);
    this.take(source, facts, word, offsets);
    for (const alias of this.aliasesIn(source, facts, word)) {
      const aliased = source.around(offsetsOf(file.text, alias));
      if (aliased) this.take(source, aliased, alias, []);
    }
  }

  /** Each of the `offsets` that the facts do not account for is a mention or, in code, a use that cannot be told. */
  private take(source: Source, facts: Facts, word: string, offsets: readonly number[]): void {
    const taken = remembered(this.seen, source.path, () => new Set());
    if (taken.has(word)) return;
    taken.add(word);
    const uses = facts.uses.filter((use) => use.word === word);
    const declarations = facts.entities.filter(({ name }) => name === word);
    if (word === this.name) {
      for (const entity of declarations) this.found.declarations.push(entity);
      const known = new Set([...uses, ...declarations].map(({ offsetUtf16 }) => offsetUtf16));
      const literalAt = innermostOf(facts.literals);
      for (const offsetUtf16 of offsets.filter((offset) => !known.has(offset) && !facts.labels.has(offset))) {
        const literal = literalAt(offsetUtf16);
        const isCode = !literal && facts.gaps !== "none" && source.isCode(offsetUtf16);
        // `of` and `get` are names in one place and keywords in another.
        if (isCode && facts.gaps === "names" && isKeywordOf(source.language, word)) continue;
        const kind = isCode ? undefined : !literal ? "text" : literal.isComment ? "comment" : "string";
        const scope = facts.scopes[0];
        if (literal && !literal.isComment) this.found.strings.push({ source, offsetUtf16, literal });
        if (kind)
          this.found.mentions.push({ path: source.path, line: source.page.lineOf(offsetUtf16), kind, offsetUtf16 });
        else if (scope)
          uses.push({
            word,
            offsetUtf16,
            role: "mention",
            reference: { kind: "name", form: "loose", name: word, scope, offsetUtf16 },
          });
      }
    }
    for (const use of uses)
      this.found.occurrences.push({ source, use, meaning: this.resolver.meaningOf(use.reference) });
  }

  /** The other names that a file's imports give to a target. Those that it passes on are searched for in turn. */
  private aliasesIn({ path, language }: Source, facts: Facts, word: string): string[] {
    const finder = this.resolver.catalog.modulesOf(language);
    return facts.entities.flatMap((entity) => {
      const { name, kind, value = UNKNOWN_EXPRESSION, scope } = entity;
      if (kind !== "import" || name === word || !isReference(value)) return [];
      const module = value.kind === "member" && value.name === "default" ? value.of : value;
      if (value.name !== word && !(module.kind === "module" && module.name.includes(word))) return [];
      if (!this.resolver.meaningOf(value).referents.some((it) => this.ids.has(idOf(it.entity)))) return [];
      const passedOn = name === "default" || name === "=" ? finder?.nameOf(path) : name;
      if (finder && passedOn && scope.kind === "file" && this.words.size <= MAX_ALIASES)
        remembered(this.words, passedOn, () => () => true);
      return hasFlag(entity, "exported") ? [] : name;
    });
  }
}

export function offsetsOf(text: string, word: string): number[] {
  const offsets: number[] = [];
  const whole = wordPattern([word], "y");
  for (let at = text.indexOf(word); at !== -1; at = text.indexOf(word, at + word.length)) {
    whole.lastIndex = at;
    if (whole.test(text)) offsets.push(at);
  }
  return offsets;
}
