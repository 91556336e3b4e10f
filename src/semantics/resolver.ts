import type { Language } from "../languages/language";
import { ownerName, shortName } from "../syntax/symbol";
import { holds, type Spot, type Use } from "../syntax/usage";
import type { Catalog } from "./catalog";
import { exportOf, followImport, fromWildcards } from "./imports";
import { ANYTHING, type Meaning, NOTHING, perhaps, surely, topLevel } from "./meaning";
import { innermostOf, localAt, undeclared, visible } from "./scopes";
import { enclosing, isType, keyOf, type Site } from "./site";
import type { Source } from "./sources";

const SELF = /^(?:self|this|cls|Self|static|\$this)$/;
const SUPER = /^(?:super|parent|base)$/;
const MAX_ANCESTORS = 40;

/** How many variables a type is followed through, as in `a = b.make()`. */
const MAX_INFERENCES = 3;

/** Tells what a name means, as far as scopes, imports, declared types and base classes show. */
export class Resolver {
  private readonly lineages = new Map<string, Site[]>();

  constructor(private readonly catalog: Catalog) {}

  async meaningOf(source: Source, use: Use): Promise<Meaning> {
    if (use.binding) return this.asValue(source, use.name, await followImport(this.catalog, source, use.binding));
    if (use.form === "loose") return perhaps(this.catalog.named(use.name, source.language));
    if (use.form === "bare")
      return this.asValue(source, use.name, await this.bare(source, use.name, use, use.role === "call"));
    const owner = use.receiver === undefined ? ANYTHING : await this.chain(source, use.receiver, use, MAX_INFERENCES);
    return this.member(source.language, owner, use.name);
  }

  /** Whether two methods of one name fill the same place in a base class or an interface. */
  async areKin(used: Site, other: Site, language: Language): Promise<boolean> {
    if (used.symbol.kind !== "method" || other.symbol.kind !== "method") return false;
    const [a, b] = [used, other].map((site) => this.ownersOf(site, language).find(({ symbol }) => isType(symbol)));
    // An object literal, or a type in Go, fits an interface without saying so.
    if (!a || !b || isInterface(a)) return true;
    const ancestors = new Set((await this.lineage(a)).map(keyOf));
    const shared = (await this.lineage(b)).filter((type) => ancestors.has(keyOf(type)));
    return shared.some(isInterface) || (await this.lookUp(language, shared, shortName(used.symbol))) !== undefined;
  }

  /** A type and those that it extends, nearest first. */
  private async lineage(type: Site): Promise<Site[]> {
    const known = this.lineages.get(keyOf(type));
    if (known) return known;
    const lineage = [type];
    this.lineages.set(keyOf(type), lineage);
    const source = await this.catalog.frame(type.path);
    for (const base of source?.bases ?? []) {
      if (!source || enclosing(source.symbols, base.line, isType)?.line !== type.symbol.line) continue;
      const { sites } = await this.asValue(source, base.name, await this.chain(source, base.name, base, 0));
      for (const site of sites.filter(({ symbol }) => isType(symbol))) {
        if (lineage.length < MAX_ANCESTORS && keyOf(site) !== keyOf(type)) lineage.push(...(await this.lineage(site)));
      }
    }
    return lineage;
  }

  /** The type that a member belongs to. It may be declared apart from the member, as in Go, Rust and C++. */
  private ownersOf({ path, symbol }: Site, language: Language): Site[] {
    return innermostOf(this.catalog.named(ownerName(symbol) ?? "", language), path, language);
  }

  /** A module that is used as a value stands for its default export, or else for its definition of the same name. */
  private async asValue({ language }: Source, name: string, meaning: Meaning): Promise<Meaning> {
    const { module } = meaning;
    if (!module || !language.scoping.hasDefaultExports) return meaning;
    const namesakes = topLevel(this.catalog.named(name, language)).filter(({ path }) => module.includes(path));
    return (await exportOf(this.catalog, language, module, "default")) ?? perhaps(namesakes);
  }

  private async bare(source: Source, name: string, at: Spot, isCall = false): Promise<Meaning> {
    const { language } = source;
    const candidates = this.catalog.named(name, language);
    const own = visible(source, candidates, at);
    const local = localAt(source, name, at, isCall);
    if (local?.scope) {
      // A local may itself be a definition, or share its name with a local type.
      const isLocal = ({ symbol }: Site) => symbol.line === local.line || (isType(symbol) && symbol.parent !== -1);
      return surely(own.filter(isLocal)) ?? NOTHING;
    }

    const bindings = source.imports.filter(({ scope, isExport }) => !isExport && holds(scope, at));
    const binding = bindings.findLast(({ alias }) => alias === name);
    if (binding) {
      const imported = await followImport(this.catalog, source, binding);
      // A file may define a fallback for what it imports.
      return binding.scope || own.length === 0 ? imported : { sites: [...imported.sites, ...own], isSure: true };
    }
    if (own.length > 0) return { sites: own, isSure: true };
    const inherited = language.scoping.implicitSelf
      ? await this.lookUp(language, this.selfAt(source, at), name)
      : undefined;
    const found = inherited ?? (await fromWildcards(this.catalog, source, bindings, name));
    return found ?? undeclared(source, candidates);
  }

  /** What `a.b.c` is, or the type of which it is an instance. */
  private async chain(source: Source, chain: string, at: Spot, inferences: number): Promise<Meaning> {
    const whole = source.imports.find(({ alias }) => alias === chain && alias.includes("."));
    if (whole) return followImport(this.catalog, source, whole);
    const dot = chain.lastIndexOf(".");
    if (dot !== -1) {
      const owner = await this.chain(source, chain.slice(0, dot), at, inferences);
      const meaning = await this.member(source.language, owner, chain.slice(dot + 1));
      return meaning === NOTHING && owner !== NOTHING ? ANYTHING : meaning;
    }
    const local = localAt(source, chain, at, false);
    if (local?.type && inferences > 0) {
      const type = await this.chain(source, local.type, local, inferences - 1);
      // What a foreign function returns may be anything, but a foreign type is not the project's.
      return type === NOTHING && !/(?:^|\.)[A-Z]\w+$/.test(local.type) ? ANYTHING : type;
    }
    if (SELF.test(chain)) return surely(this.selfAt(source, at)) ?? ANYTHING;
    if (SUPER.test(chain) && !local) {
      const [type] = this.selfAt(source, at);
      return surely(type ? (await this.lineage(type)).slice(1) : []) ?? ANYTHING;
    }
    const meaning = local?.scope ? ANYTHING : await this.bare(source, chain, at);
    const isUnbound = meaning === NOTHING && !source.imports.some(({ alias }) => alias === chain);
    return isUnbound ? ANYTHING : meaning;
  }

  private async member(language: Language, owner: Meaning, name: string): Promise<Meaning> {
    if (owner === NOTHING) return NOTHING;
    const candidates = this.catalog.named(name, language);
    if (owner.module) {
      const exported = await exportOf(this.catalog, language, owner.module, name);
      const inModule = candidates.filter(({ path }) => owner.module?.includes(path));
      return exported ?? surely(inModule) ?? perhaps(candidates);
    }
    const found = await this.lookUp(language, owner.sites, name);
    if (found) return { ...found, isSure: owner.isSure };
    const members = candidates.filter(({ symbol }) => symbol.kind === "method" || symbol.name.includes("."));
    // A namespace that no import names, or an object that gathers exports, may stand before a free function.
    const mayBeFree =
      language.scoping.reach === "project" || owner.sites.some(({ symbol }) => symbol.kind === "constant");
    return perhaps(members.length > 0 && !mayBeFree ? members : candidates);
  }

  /** The member of some types, or of the nearest of their ancestors that has it. */
  private async lookUp(language: Language, owners: readonly Site[], name: string): Promise<Meaning | undefined> {
    const candidates = this.catalog.named(name, language);
    const membersOf = ({ path, symbol }: Site) =>
      innermostOf(
        candidates.filter((site) => ownerName(site.symbol) === shortName(symbol)),
        path,
        language,
      );
    for (const owner of candidates.length > 0 ? owners : []) {
      const own = surely(membersOf(owner));
      if (own) return own;
      for (const ancestor of isType(owner.symbol) ? await this.lineage(owner) : []) {
        const inherited = surely(membersOf(ancestor));
        if (inherited) return inherited;
      }
    }
    return undefined;
  }

  private selfAt({ path, symbols, language }: Source, { line }: Spot): Site[] {
    const symbol = enclosing(symbols, line, (symbol) => symbol.kind === "method" || isType(symbol));
    if (!symbol) return [];
    if (isType(symbol) && symbol.kind !== "impl") return [{ path, symbol }];
    const parent = symbols[symbol.parent];
    return parent && parent.kind !== "impl" ? [{ path, symbol: parent }] : this.ownersOf({ path, symbol }, language);
  }
}

function isInterface({ symbol: { kind } }: Site): boolean {
  return kind === "interface" || kind === "trait";
}
