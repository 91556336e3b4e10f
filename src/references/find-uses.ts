import { posix } from "node:path";
import type { Snapshot } from "../index/snapshot";
import { likelyLanguage } from "../languages/classify";
import { Catalog } from "../semantics/catalog";
import { followImport } from "../semantics/imports";
import type { Meaning } from "../semantics/meaning";
import { modulePath } from "../semantics/modules";
import { Resolver } from "../semantics/resolver";
import { enclosing, familyOf, isDefinition, keyOf, type Site, sharedFolders } from "../semantics/site";
import { openFocused, type Source } from "../semantics/sources";
import { excerpt } from "../syntax/signature";
import { type CodeSymbol, isData, shortName } from "../syntax/symbol";
import type { Use } from "../syntax/usage";
import { Page } from "../text/page";
import { isTestPath } from "../workspace/path-roles";

export interface FoundUse {
  path: string;
  line: number;
  text: string;
  role: Use["role"];
  /** The symbol that it stands in. */
  within: CodeSymbol | undefined;
  isSure: boolean;
}

interface FoundUses {
  uses: FoundUse[];
  /** Files that may hold the name, but were not searched to their end: they lay past a limit, or could not be parsed. */
  unsearched: number;
}

/** Bounds on one question's time. The files nearest to the definition come first. */
const MAX_PARSED_CHARACTERS = 3_000_000;
const MAX_READ_FILES = 5_000;
const MAX_USES_A_FILE = 2_000;
const MAX_ALIASES = 12;
const MAX_HOMES = 20;

/** Every use of some definitions of one name. With no definitions, every use of the name. */
export function findUses(
  snapshot: Snapshot,
  name: string,
  targets: readonly Site[],
  within = "",
  maxFiles = MAX_READ_FILES,
): Promise<FoundUses> {
  return new Search(snapshot, name, targets, within, maxFiles).run();
}

class Search {
  private readonly catalog: Catalog;
  private readonly resolver: Resolver;
  private readonly keys: Set<string>;
  /** The words still to look for. Others may know the symbol by an alias, or only by the name of its module. */
  private readonly words: Set<string>;
  private readonly found = new Map<string, FoundUse>();
  private readonly unsearched = new Set<string>();
  private parsedCharacters = 0;
  private readFiles = 0;

  constructor(
    private readonly snapshot: Snapshot,
    private readonly name: string,
    private readonly targets: readonly Site[],
    private readonly within: string,
    private readonly maxFiles: number,
  ) {
    this.catalog = new Catalog(snapshot);
    this.resolver = new Resolver(this.catalog);
    this.keys = new Set(targets.map(keyOf));
    this.words = new Set([name]);
  }

  async run(): Promise<FoundUses> {
    for (const target of this.targets.slice(0, MAX_HOMES)) await this.addImportedTwin(target);
    for (const word of this.words) {
      for (const path of this.candidates(word)) await this.searchFile(path, word);
    }
    return {
      uses: [...this.found.values()].filter(({ path }) => this.isWanted(path)),
      unsearched: this.unsearched.size,
    };
  }

  /** A variable that stands in for an import, as after `except ImportError`, is one name with what it stands for. */
  private async addImportedTwin({ path, symbol }: Site): Promise<void> {
    const source = isData(symbol.kind) ? await this.catalog.frame(path) : undefined;
    const binding = source?.imports.find(({ alias, isExport, scope }) => alias === symbol.name && !isExport && !scope);
    if (!source || !binding) return;
    for (const site of (await followImport(this.catalog, source, binding)).sites) this.keys.add(keyOf(site));
  }

  private isWanted(path: string): boolean {
    return this.within === "" || path === this.within || path.startsWith(`${this.within}/`);
  }

  private candidates(word: string): string[] {
    const homes = [...new Set(this.targets.map(({ path }) => path))].slice(0, MAX_HOMES);
    const families = new Set(this.targets.map(({ path }) => familyOf(path)));
    const mayUse = (path: string) => {
      const family = familyOf(path);
      if (family === undefined) return !posix.basename(path).includes(".");
      return families.size === 0 || families.has(family) || families.has(undefined);
    };
    const nearness = (path: string) =>
      Math.max(0, ...homes.map((home) => (home === path ? 100 : sharedFolders(home, path)))) -
      (isTestPath(path) ? 0.5 : 0);
    return this.snapshot
      .filesMentioning(word)
      .filter((path) => (this.isWanted(path) || homes.includes(path)) && mayUse(path))
      .filter((path) => this.snapshot.files.get(path)?.content.origin !== "minified")
      .map((path) => ({ path, nearness: nearness(path) }))
      .sort((a, b) => b.nearness - a.nearness)
      .map(({ path }) => path);
  }

  private async searchFile(path: string, word: string): Promise<void> {
    if (this.readFiles++ >= this.maxFiles) return void this.unsearched.add(path);
    const file = this.snapshot.readFile(path);
    if (!file || !wordPattern([word]).test(file.text)) return;
    if (this.parsedCharacters > MAX_PARSED_CHARACTERS) return void this.unsearched.add(path);
    const open = (names: string[], pattern = wordPattern(names)) =>
      openFocused(this.snapshot, file, (text) => pattern.test(text));
    let source = await open([word]);
    if (!source) return void (likelyLanguage(path) && this.unsearched.add(path));
    const names = [...new Set([word, ...(await this.aliasesIn(source, word))])];
    if (names.length > 1) source = (await open(names)) ?? source;
    this.parsedCharacters += source.page.text.length;

    const page = new Page(file.text);
    const uses = source.uses.filter(
      ({ name, binding }) => names.includes(name) || (binding && this.words.has(binding.alias)),
    );
    if (uses.length > MAX_USES_A_FILE) this.unsearched.add(path);
    for (const use of uses.slice(0, MAX_USES_A_FILE)) {
      // Assigning a function to a member defines a symbol, and is a use of any other that the member may mean.
      const isTarget = this.targets.some((target) => target.path === path && target.symbol.line === use.line);
      if ((use.form !== "member" || isTarget) && isDefining(source, use)) continue;
      const isSure = await this.verdict(source, await this.resolver.meaningOf(source, use), use);
      const key = `${path}:${use.line}`;
      if (isSure === undefined || this.found.get(key)?.isSure) continue;
      const { line, role } = use;
      const within = enclosing(source.symbols, line, ({ kind }) => kind !== "block");
      this.found.set(key, { path, line, role, within, isSure, text: excerpt(page.line(line).trimStart()) });
    }
  }

  /** The other names that a file's imports give to a target. Those that it passes on are searched for in turn. */
  private async aliasesIn(source: Source, word: string): Promise<string[]> {
    const aliases: string[] = [];
    for (const binding of source.imports) {
      const { alias, imported, module } = binding;
      const isRenamed =
        imported === word ? alias !== word : (imported ?? "default") === "default" && module?.includes(word);
      if (!isRenamed) continue;
      const use: Use = { name: alias, line: 0, offsetUtf16: 0, role: "import", form: "bare", binding };
      if (!(await this.resolver.meaningOf(source, use)).sites.some((site) => this.keys.has(keyOf(site)))) continue;
      if (!binding.isExport) aliases.push(alias);
      const passedOn = alias === "default" ? posix.basename(modulePath(source.path, source.language)) : alias;
      if (passedOn !== "" && !binding.scope && this.words.size <= MAX_ALIASES) this.words.add(passedOn);
    }
    return aliases;
  }

  /** True where a use surely means a target, false where it may, and undefined where it does not. */
  private async verdict(source: Source, { sites, isSure }: Meaning, use: Use): Promise<boolean | undefined> {
    if (this.targets.length === 0) return false;
    if (sites.some((site) => this.keys.has(keyOf(site)))) return isSure || (use.name === this.name ? false : undefined);
    // A call through a base class or an interface may run an override, and a rename must reach all of them.
    for (const site of use.name === this.name && isSure ? sites : []) {
      for (const target of this.targets) if (await this.resolver.areKin(site, target, source.language)) return false;
    }
    return undefined;
  }
}

/** Whether a use is the name in a definition: the first of its kind on that line. */
export function isDefining({ symbols, page }: Source, { name, line, offsetUtf16, role }: Use): boolean {
  if (
    role === "import" ||
    !symbols.some((symbol) => symbol.line === line && isDefinition(symbol) && shortName(symbol) === name)
  )
    return false;
  return page.startOf(line) + page.line(line).search(wordPattern([name])) === offsetUtf16;
}

function wordPattern(words: readonly string[]): RegExp {
  return new RegExp(`(?<![\\w$])(?:${words.map(RegExp.escape).join("|")})(?![\\w$])`);
}
