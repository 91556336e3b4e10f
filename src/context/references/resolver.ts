import type { Language } from "../../../wasm/languages";
import { type CodeSymbol, shortName } from "../../syntax/symbol";
import { holds, type Local, type Spot, type Use } from "../../syntax/usage";
import type { Catalog } from "./catalog";
import { exportOf, followImport, fromWildcards } from "./imports";
import { ANYTHING, type Meaning, NOTHING, perhaps, surely, topLevel } from "./meaning";
import { enclosing, folderOf, isType, keyOf, ownerName, type Site } from "./site";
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

  /** A type and those that it extends, nearest first. */
  async lineage(type: Site): Promise<Site[]> {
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
  ownersOf({ path, symbol }: Site, language: Language): Site[] {
    return nearest(this.catalog.named(ownerName(symbol) ?? "", language), path, language);
  }

  /** A module that is used as a value stands for its default export, or else for its definition of the same name. */
  private async asValue({ language }: Source, name: string, meaning: Meaning): Promise<Meaning> {
    const { module } = meaning;
    if (!module || !language.scoping.hasDefaultExports) return meaning;
    const namesakes = topLevel(this.catalog.named(name, language)).filter(({ path }) => module.includes(path));
    return (await exportOf(this.catalog, language, module, "default")) ?? perhaps(namesakes);
  }

  private async bare(source: Source, name: string, at: Spot, isCall = false): Promise<Meaning> {
    const { path, language } = source;
    const candidates = this.catalog.named(name, language);
    const own = visible(source, candidates, at);
    const local = localAt(source, name, at, isCall);
    if (local?.scope) return surely(own.filter(({ symbol }) => symbol.line === local.line)) ?? NOTHING;

    const bindings = source.imports.filter(({ scope, isExport }) => !isExport && holds(scope, at));
    const binding = bindings.findLast(({ alias }) => alias === name);
    if (own.length > 0 && !binding?.scope) return { sites: own, isSure: true };
    if (binding) return followImport(this.catalog, source, binding);
    const inherited = language.scoping.implicitSelf && (await this.lookUp(language, this.selfAt(source, at), name));
    const found = inherited || (await fromWildcards(this.catalog, source, bindings, name));
    if (found) return found;

    const { reach, implicitSelf } = language.scoping;
    const free = topLevel(candidates);
    if (reach === "folder")
      return (
        surely(free.filter((site) => folderOf(site.path) === folderOf(path))) ??
        (implicitSelf ? perhaps(candidates) : NOTHING)
      );
    if (reach === "project") {
      const sites =
        free.length > 0 ? free : candidates.filter(({ symbol }) => implicitSelf || symbol.kind !== "method");
      // One definition, or a header's declaration of it too.
      return {
        sites,
        isSure:
          free.length > 0 && new Set(free.filter(({ symbol }) => symbol.endLine > symbol.line).map(keyOf)).size <= 1,
      };
    }
    // Scripts and declaration files share their names with no import.
    const isScript = source.imports.length === 0 || bindings.some(({ alias }) => alias === "*");
    return perhaps(free.filter((site) => isScript || /\.d\.[cm]?ts$/.test(site.path)));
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
    // In these languages a namespace or a module that no import names may stand before a free function.
    return perhaps(members.length > 0 && language.scoping.reach !== "project" ? members : candidates);
  }

  /** The member of some types, or of the nearest of their ancestors that has it. */
  private async lookUp(language: Language, owners: readonly Site[], name: string): Promise<Meaning | undefined> {
    const candidates = this.catalog.named(name, language);
    const membersOf = ({ path, symbol }: Site) =>
      nearest(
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

/** The sites in a file; failing that, those as far off as the language lets a type's members lie. */
function nearest(sites: Site[], path: string, { scoping: { reach } }: Language): Site[] {
  const inFile = sites.filter((site) => site.path === path);
  if (inFile.length > 0 || reach === "imports") return inFile;
  return reach === "folder" ? sites.filter((site) => folderOf(site.path) === folderOf(path)) : sites;
}

/** The file's own definitions that a bare name at a spot can see, from the innermost symbol that has any. */
function visible({ path, symbols, language }: Source, candidates: readonly Site[], { line }: Spot): Site[] {
  const isSeen = (symbol: CodeSymbol) => {
    const parent = symbols[symbol.parent];
    if (!parent) return symbol.kind !== "method";
    if (line < parent.startLine || line > parent.endLine) return false;
    if (language.scoping.implicitSelf || parent.kind === "module") return true;
    if (!isType(parent)) return symbol.kind !== "method";
    // Only a class's own statements see its members, as `@total.setter` does.
    return (
      language.scoping.classBodyIsScope === true &&
      !enclosing(symbols, line, (inner) => symbols[inner.parent] === parent && inner.line <= line)
    );
  };
  const seen = candidates.filter((site) => site.path === path && isSeen(site.symbol));
  const innermost = Math.max(...seen.map(({ symbol }) => symbol.parent));
  return seen.filter(({ symbol }) => symbol.parent === innermost);
}

function localAt({ locals }: Source, name: string, at: Spot, isCall: boolean): Local | undefined {
  const inScope = locals.filter(
    (local) => local.name === name && holds(local.scope, at) && (local.isCallable || !isCall),
  );
  const innermost = Math.max(...inScope.map(({ scope }) => scope?.startUtf16 ?? -1));
  const rivals = inScope.filter(({ scope }) => (scope?.startUtf16 ?? -1) === innermost);
  return rivals.findLast(({ offsetUtf16 }) => offsetUtf16 < at.offsetUtf16) ?? rivals[0];
}
