import type { Snapshot } from "../index/snapshot";
import type { Language } from "../languages/language";
import { Modules } from "./modules";
import { familyOf, isDefinition, type Site } from "./site";
import { openFocused, type Source } from "./sources";

const modulesBySnapshot = new WeakMap<Snapshot, Map<string, Modules>>();

/** What one question has looked up about the project so far. */
export class Catalog {
  private readonly sites = new Map<string, Site[]>();
  private readonly frames = new Map<string, Source | undefined>();

  constructor(readonly snapshot: Snapshot) {}

  /** The definitions of a name that code in a language could mean. */
  named(name: string, { id, scoping: { family = id } }: Language): Site[] {
    return remembered(this.sites, `${family} ${name}`, () =>
      this.snapshot
        .definitions(name)
        .filter(({ path, symbol }) => isDefinition(symbol) && (familyOf(path) ?? family) === family),
    );
  }

  modules(language: Language): Modules {
    const all = modulesBySnapshot.get(this.snapshot) ?? new Map<string, Modules>();
    modulesBySnapshot.set(this.snapshot, all);
    return remembered(all, language.scoping.family ?? language.id, () => new Modules(this.snapshot, language));
  }

  /** A file without its functions: enough for its imports and its types' bases. */
  async frame(path: string): Promise<Source | undefined> {
    if (!this.frames.has(path)) {
      const file = this.snapshot.readFile(path);
      this.frames.set(path, file && (await openFocused(this.snapshot, file, () => false)));
    }
    return this.frames.get(path);
  }
}

function remembered<Value>(known: Map<string, Value>, key: string, make: () => Value): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}
