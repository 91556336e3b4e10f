import { type Captures, innermostOf, keyBetween, outermostFirst } from "./captures";
import { type Entity, type Extent, type Facts, type LexicalScope, SCOPE_KINDS } from "./facts";

/** A file's scopes, nested by their extents. */
export class ScopeTree {
  readonly root: LexicalScope;
  private readonly byKey = new Map<number, LexicalScope>();
  private readonly innermost: (offsetUtf16: number) => LexicalScope | undefined;

  constructor(
    readonly facts: Facts,
    captures: Captures,
    outlined: readonly (Extent & Pick<LexicalScope, "kind">)[],
  ) {
    this.root = this.create("file", { startUtf16: -1, endUtf16: Number.MAX_SAFE_INTEGER });
    const bodies = new Set(captures.all("members").map(({ key }) => key));
    for (const kind of SCOPE_KINDS) {
      for (const capture of captures.all(kind)) {
        if (bodies.has(capture.key)) continue;
        const scope = this.add(kind, capture);
        if (capture.match.setProperties) scope.flags = { ...scope.flags, ...capture.flags };
        if (kind === "function") scope.parameters ??= [];
      }
    }
    for (const extent of outlined) this.add(extent.kind, extent);
    facts.scopes = [this.root, ...[...this.byKey.values()].sort(outermostFirst)];
    const open: LexicalScope[] = [];
    for (const scope of facts.scopes) {
      while ((open.at(-1)?.endUtf16 ?? Number.POSITIVE_INFINITY) <= scope.startUtf16) open.pop();
      scope.parent = open.at(-1);
      open.push(scope);
    }
    this.innermost = innermostOf(facts.scopes);
  }

  /** The innermost scope that holds an offset. */
  at(offsetUtf16: number): LexicalScope {
    return this.innermost(offsetUtf16) ?? this.root;
  }

  /** The scope that has exactly this extent. */
  exactly({ startUtf16, endUtf16 }: Extent): LexicalScope | undefined {
    return this.byKey.get(keyBetween(startUtf16, endUtf16));
  }

  /** The innermost scope that holds all of an extent and more. */
  around({ startUtf16, endUtf16 }: Extent): LexicalScope {
    let scope = this.at(startUtf16);
    while (
      scope.parent &&
      (scope.endUtf16 < endUtf16 || (scope.startUtf16 === startUtf16 && scope.endUtf16 === endUtf16))
    )
      scope = scope.parent;
    return scope;
  }

  declare(entity: Entity): Entity {
    this.facts.entities.push(entity);
    this.makeVisible(entity, entity.scope);
    return entity;
  }

  makeVisible(entity: Entity, { entities }: LexicalScope): void {
    const namesakes = entities.get(entity.name);
    if (namesakes) namesakes.push(entity);
    else entities.set(entity.name, [entity]);
  }

  private add(kind: LexicalScope["kind"], extent: Extent): LexicalScope {
    const scope = this.exactly(extent) ?? this.create(kind, extent);
    this.byKey.set(keyBetween(extent.startUtf16, extent.endUtf16), scope);
    return scope;
  }

  private create(kind: LexicalScope["kind"], { startUtf16, endUtf16 }: Extent): LexicalScope {
    const lists = { wildcards: [], generics: [], bases: [], returns: [] };
    return { kind, startUtf16, endUtf16, facts: this.facts, entities: new Map(), flags: {}, ...lists };
  }
}
