import { folderOf } from "../languages/modules";
import { ownerName } from "../syntax/symbol";
import { exportOf, fromWildcards, inNamespace, MAX_DEFINING_FILES } from "./exports";
import { type Entity, hasFlag, type LexicalScope } from "./facts/facts";
import { follow, suits } from "./follow";
import { constraintsOf, unify } from "./generics";
import { hasRole, isCollection, isLibraryWord, keyedBy, memberOfLibrary } from "./library";
import {
  type DefinedValue,
  type Evaluator,
  idOf,
  isSameScope,
  type LibraryValue,
  type Meaning,
  mayMean,
  merged,
  SELF_BINDING,
  standsFor,
  UNKNOWN,
  type Value,
  type WantedName,
} from "./meaning";
import { takeSameArguments } from "./overloads";

/** What a name means after a dot. A type that lacks it is passed over where another has it. */
export function memberOf(evaluator: Evaluator, owners: readonly Value[], wanted: WantedName): Meaning {
  const meanings = owners.flatMap((owner) => memberOfValue(evaluator, owner, wanted) ?? []);
  if (meanings.length > 0) return merged(meanings);
  return mayMean(
    owners.some(({ kind }) => kind === "module") || wanted.scope.facts.language.scoping.reach === "project"
      ? "any"
      : "member",
  );
}

function memberOfValue(evaluator: Evaluator, owner: Value, wanted: WantedName): Meaning | undefined {
  const { reach } = wanted.scope.facts.language.scoping;
  switch (owner.kind) {
    case "module":
      return exportOf(evaluator, owner.module, wanted);
    case "generic": {
      const member = memberOf(evaluator, constraintsOf(evaluator, owner), wanted);
      return member.referents.length > 0 ? member : (extensionOf(evaluator, [owner], wanted) ?? member);
    }
    case "library":
      return memberOfForeign(evaluator, owner, wanted);
    case "defined":
      return memberOfDefined(evaluator, owner, wanted);
    case "unknown": {
      const assigned = owner.entity ? attachedTo(evaluator, owner.entity, wanted) : [];
      if (assigned.length > 0) return follow(evaluator, assigned, wanted);
      return mayMean(owner.mayBeModule || reach === "project" ? "any" : "member");
    }
  }
}

function memberOfForeign(evaluator: Evaluator, owner: LibraryValue, wanted: WantedName): Meaning {
  const { language } = wanted.scope.facts;
  const { reach } = language.scoping;
  const hasNamespaces = reach === "namespace" || reach === "project";
  const own =
    hasNamespaces && owner.qualified !== undefined ? inNamespace(evaluator, owner.qualified, wanted) : undefined;
  if (own) return own;
  if (reach === "project") return mayMean("any");
  // Code seldom reaches for a library's private member, so the object may be the project's stand-in for it.
  if (!language.scoping.isStatic && /^_[^_]/.test(wanted.name)) return mayMean("member");
  const others = memberOfLibrary(language, owner, wanted.name, wanted.call !== undefined);
  // A generic type that is not known may pass its argument's members on. So may a cell or a lock, taken for a collection.
  const { hasForeignResults, forwardsTo } = language.scoping;
  const mayBeWrapper = !isCollection(language, owner) || (forwardsTo && !isLibraryWord(language, wanted.name));
  const mayForward = mayBeWrapper && !hasForeignResults && owner.items.length > 0;
  if (
    mayForward &&
    memberOf(
      evaluator,
      owner.items.flat().filter(({ kind }) => kind !== "library"),
      wanted,
    ).referents.length > 0
  )
    return mayMean("member");
  if (memberOf(evaluator, keyedBy(owner), wanted).referents.length > 0) return mayMean("member");
  const extension = extensionOf(evaluator, [owner], wanted);
  return extension?.referents.length ? extension : { referents: [], others, open: extension?.open };
}

function memberOfDefined(evaluator: Evaluator, owner: DefinedValue, wanted: WantedName): Meaning | undefined {
  const { language } = wanted.scope.facts;
  const { hasOverloads, isStatic } = language.scoping;
  if (wanted.name === "prototype") return standsFor(owner);
  const found: Meaning[] = [];
  const takeFrom = (type: DefinedValue) => {
    const known = found.flatMap(({ referents }) => referents.map(({ entity }) => entity));
    const entities = ownMembers(evaluator, type.scope, wanted).filter(
      (entity) => !known.some((other) => takeSameArguments(evaluator, entity, other)),
    );
    if (entities.length > 0) found.push(boundTo(evaluator, entities, type, owner, wanted));
    // Overloads may be spread over a type and its bases.
    return found.length > 0 && !(hasOverloads && wanted.call);
  };
  if (takeFrom(owner)) return found[0];
  if (owner.scope.kind === "function" && hasRole(language, wanted.name, "ofFunction")) return standsFor(...UNKNOWN);
  if (owner.scope.kind === "namespace" || owner.scope.kind === "file")
    return fromWildcards(evaluator, owner.scope, wanted);
  const lineage = evaluator.lineageOf(owner);
  lineage.slice(1).some((type) => type.kind === "defined" && takeFrom(type));
  if (found.length > 0) return merged(found);

  const extension = extensionOf(evaluator, lineage, wanted);
  if (extension) return extension;
  if (isStatic && hasRole(language, wanted.name, "same"))
    return standsFor({ kind: "library", name: wanted.name, items: [], subject: [owner] });
  const foreign = lineage.filter((type) => type.kind === "library");
  const base = foreign.find((type) => isCollection(language, type)) ?? foreign[0];
  if (!base) return undefined;
  const others = memberOfLibrary(language, { ...base, qualified: undefined }, wanted.name, wanted.call !== undefined);
  return {
    referents: [],
    others,
    open: language.scoping.hasForeignResults && lineage.every(({ kind }) => kind !== "unknown") ? undefined : "member",
  };
}

/** The members that a type declares itself, in its body or apart from it. */
export function ownMembers(evaluator: Evaluator, scope: LexicalScope, wanted: WantedName): Entity[] {
  const isTypeMember = (entity: Entity) =>
    entity.kind !== "generic" && entity.kind !== "parameter" && !hasFlag(entity, "constructs") && suits(wanted, entity);
  const own = scope.kind === "function" ? [] : evaluator.catalog.declared(scope, wanted.name).filter(isTypeMember);
  const { reach, hasOverloads, hasExtensions } = scope.facts.language.scoping;
  const mayHaveMore = own.length === 0 ? !hasOverloads || hasExtensions : reach === "project";
  if (!scope.entity || !mayHaveMore) return own;
  const ids = new Set(own.map(idOf));
  return [
    ...own,
    ...attachedTo(evaluator, scope.entity, wanted).filter((entity) => isTypeMember(entity) && !ids.has(idOf(entity))),
  ];
}

/** The members that are declared outside their type or variable. */
function attachedTo(evaluator: Evaluator, holder: Entity, wanted: WantedName): Entity[] {
  const { catalog } = evaluator;
  const { path, language } = holder.scope.facts;
  const { reach } = language.scoping;
  const sites = catalog
    .sites(wanted.name, language, (other) => reach !== "folder" || folderOf(other) === folderOf(path))
    .filter(({ symbol }) => ownerName(symbol) === holder.name);
  const isHolder = (entity: Entity | undefined) => entity !== undefined && idOf(entity) === idOf(holder);
  const members = sites.slice(0, MAX_DEFINING_FILES).flatMap((site) => catalog.entitiesAt(site));
  const attached = members.filter((member) => {
    const owners = evaluator.valuesOf(member.owner ?? member.scope.owner);
    return owners.some((value) =>
      isHolder(value.kind === "defined" ? value.scope.entity : value.kind === "unknown" ? value.entity : undefined),
    );
  });
  // Where names are global, a type that is opened again is the same type.
  return reach === "project" && attached.length === 0 && !holder.body?.entities.has(wanted.name) ? members : attached;
}

/** Members of a type, with the type's arguments. One that is declared apart has type parameters of its own. */
function boundTo(evaluator: Evaluator, entities: Entity[], type: Value, self: Value, wanted: WantedName): Meaning {
  const bindings = new Map(type.kind === "defined" ? type.bindings : []).set(SELF_BINDING, [self]);
  for (const { owner, scope } of entities) unify(evaluator, evaluator.valuesOf(owner ?? scope.owner), [type], bindings);
  return follow(evaluator, entities, wanted, bindings);
}

/** A member that is declared for any type, for a library's, or for one of a lineage. */
function extensionOf(evaluator: Evaluator, lineage: readonly Value[], wanted: WantedName): Meaning | undefined {
  const { catalog } = evaluator;
  const { language } = wanted.scope.facts;
  const [self] = lineage;
  if (!language.scoping.hasExtensions || !self) return undefined;
  const sites = catalog.sites(wanted.name, language);
  if (sites.length > MAX_DEFINING_FILES) return self.kind === "library" && self.isPlain ? undefined : mayMean("member");
  const entities = sites.flatMap((site) => catalog.entitiesAt(site)).filter((entity) => suits(wanted, entity));
  const ownersOf = ({ owner, scope }: Entity) =>
    (owner ?? scope.owner) ? evaluator.valuesOf(owner ?? scope.owner) : [];
  const fits = (owner: Value, type: Value) =>
    owner.kind === "library"
      ? type.kind === "library" &&
        (owner.name === type.name ||
          (isCollection(language, owner) && isCollection(language, type) && hasFlag(entities[0] as Entity, "free")))
      : owner.kind === "defined" && type.kind === "defined" && isSameScope(owner.scope, type.scope);
  for (const type of lineage) {
    const fitting = entities.filter((entity) => ownersOf(entity).some((owner) => fits(owner, type)));
    if (fitting.length > 0) return boundTo(evaluator, fitting, type, self, wanted);
  }
  const universal = entities.filter(
    (entity) => hasFlag(entity, "free") && ownersOf(entity).some(({ kind }) => kind === "generic"),
  );
  if (universal.length > 0) return boundTo(evaluator, universal, self, self, wanted);
  const mayFit = (entity: Entity) =>
    (entity.scope.kind === "interface" && !language.scoping.hasOverloads) ||
    ownersOf(entity).some(({ kind }) => kind !== "defined");
  return entities.some(mayFit) ? mayMean("member") : undefined;
}
