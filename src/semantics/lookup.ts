import { remembered } from "../base/remembered";
import { classify } from "../languages/classify";
import { folderOf } from "../languages/modules";
import type { Catalog } from "./catalog";
import { fromWildcards, inNamespace, MAX_DEFINING_FILES, namespaceAt, topLevelIn } from "./exports";
import { closest, type Entity, hasFlag, hasMembers, holds, type LexicalScope, type NameReference } from "./facts/facts";
import { follow, suits } from "./follow";
import { isLibraryWord, libraryValue } from "./library";
import { definedValue, type Evaluator, type Meaning, mayMean, standsFor, UNKNOWN, type Value } from "./meaning";
import { isDefinition, type Site } from "./site";

const SELF_WORDS = ["this", "self", "Self"];

/** What a name means that stands alone. */
export function lookUp(evaluator: Evaluator, reference: NameReference): Meaning {
  const { name, scope: start, form } = reference;
  if (form === "loose") return mayMean("any");
  const { selfWords = SELF_WORDS, baseWord = "super" } = start.facts.language.scoping;
  const isSpecial = selfWords.includes(name) || name === baseWord;
  for (let scope: LexicalScope | undefined = start; scope; scope = scope.parent) {
    const found = inScope(evaluator, scope, reference, isSpecial);
    if (found) return found;
    const imported = scope.kind === "file" || isSpecial ? undefined : fromWildcards(evaluator, scope, reference);
    if (imported) return imported;
  }
  if (selfWords.includes(name)) return standsFor(...selfAt(evaluator, start));
  const bases =
    name === baseWord
      ? selfAt(evaluator, start).flatMap((self) =>
          self.kind === "defined" ? evaluator.lineageOf(self).slice(1, 2) : [],
        )
      : [];
  if (bases.length > 0) return standsFor(...bases);
  const meaning = undeclared(evaluator, reference);
  return form === "token" && meaning.referents.length === 0 ? { ...meaning, open: "any" } : meaning;
}

/** The type whose method a scope lies in. */
export function selfAt(evaluator: Evaluator, start: LexicalScope): Value[] {
  for (let scope: LexicalScope | undefined = start; scope; scope = scope.parent) {
    if (scope.owner) return evaluator.valuesOf(scope.owner);
    if (scope.kind === "class" || scope.kind === "interface") return [{ ...definedValue(scope), isSelf: true }];
    if (!hasFlag(scope, "rebindsSelf")) continue;
    if (scope.parent?.kind === "object") return [definedValue(scope.parent)];
    if (!scope.parent || !hasMembers(scope.parent)) break;
  }
  return UNKNOWN;
}

function inScope(
  evaluator: Evaluator,
  scope: LexicalScope,
  reference: NameReference,
  isSpecial: boolean,
): Meaning | undefined {
  const { commonMembers, implicitSelf, isStatic } = scope.facts.language.scoping;
  const seesMembers = !hasMembers(scope) || hasFlag(scope, "lexical") || isInClassBody(scope, reference);
  const declared = seesMembers
    ? evaluator.catalog.declared(scope, reference.name)
    : (scope.entities.get(reference.name) ?? []);
  const visible = declared.filter((entity) => {
    if (entity.kind === "generic" || entity.kind === "parameter")
      return !isHidden(entity, reference) && suits(reference, entity);
    if (!seesMembers || hasFlag(entity, "exported") || (entity.owner && !hasFlag(entity, "free"))) return false;
    if (
      hasMembers(scope) &&
      !hasFlag(scope, "lexical") &&
      (hasFlag(entity, "assigned") || (entity.body?.endUtf16 ?? entity.offsetUtf16) > reference.offsetUtf16)
    )
      return false;
    return !isHidden(entity, reference) && suits(reference, entity);
  });
  const last = visible.at(-1);
  // In a static language, a second variable of one name is another variable.
  if (last)
    return follow(
      evaluator,
      isStatic && last.kind === "variable" && scope.kind !== "file" ? [last] : visible,
      reference,
    );
  if (!implicitSelf || isSpecial || !(hasMembers(scope) || scope.owner)) return undefined;
  // What a type inherits cannot be known before the names of its bases are.
  if (reference.offsetUtf16 < (scope.basesEndUtf16 ?? 0)) {
    const own = evaluator.catalog
      .declared(scope, reference.name)
      .filter((it) => !hasFlag(it, "constructs") && suits(reference, it));
    return own.length > 0 ? follow(evaluator, own, reference) : undefined;
  }
  const member = evaluator.memberOf(selfAt(evaluator, scope), reference);
  if (member.referents.length > 0) return member;
  // What a library's type brings hides a member of the classes around it.
  const isInherited = reference.call && member.others.length > 0 && commonMembers?.test(reference.name);
  return isInherited && closest(scope.parent, hasMembers) ? mayMean("any") : undefined;
}

/** Whether a name stands in a class's own statements or its methods' signatures, which see the members before them. */
function isInClassBody(scope: LexicalScope, { scope: start, offsetUtf16 }: NameReference): boolean {
  if (!scope.facts.language.scoping.classBodyIsScope) return false;
  return start === scope || (start.parent === scope && offsetUtf16 < (start.bodyUtf16 ?? start.endUtf16));
}

function isHidden({ hiddenIn, scope }: Entity, reference: NameReference): boolean {
  if (!hiddenIn || !holds(hiddenIn, reference.offsetUtf16)) return false;
  // A function in the value runs later, and sees the variable that it was given to.
  const inner = closest(reference.scope, ({ kind }) => kind === "function");
  return scope.facts.language.scoping.isStatic === true || !inner || inner.startUtf16 <= scope.startUtf16;
}

/** What a name may be that its file neither declares nor imports by name. */
function undeclared(evaluator: Evaluator, reference: NameReference): Meaning {
  const { name, scope, offsetUtf16 } = reference;
  const { path, language, scopes } = scope.facts;
  const { reach, nestsNamespaces, implicitSelf } = language.scoping;
  const namespace = namespaceAt(scope.facts, offsetUtf16);
  if (reach === "folder") {
    const inFolder = topLevelIn(evaluator, reference, (other) => folderOf(other) === folderOf(path));
    const own = inFolder.filter((entity) => namespaceAt(entity.scope.facts, entity.offsetUtf16) === namespace);
    if (own.length > 0) return follow(evaluator, own, reference);
  }
  const parts = namespace.split(".");
  for (
    let length = parts.length;
    length >= (nestsNamespaces ? 0 : parts.length) && (reach === "namespace" || (reach === "project" && namespace));
    length--
  ) {
    const found = inNamespace(evaluator, parts.slice(0, length).join("."), reference);
    if (found) return found;
  }
  for (const root of [...scopes.slice(0, 1), ...globalImporters(evaluator.catalog, scope)]) {
    const imported = fromWildcards(evaluator, root, reference);
    if (imported) return imported;
  }
  const module = evaluator.catalog.modulesOf(language)?.unimported?.(path, name);
  if (module) return standsFor({ kind: "module", module });
  const isMacro = ({ symbol }: Site) => symbol.kind === "macro";
  if (
    reach === "project" ||
    (reference.space === "callable" && language.scoping.unmask && evaluator.catalog.sites(name, language).some(isMacro))
  )
    return anywhere(evaluator, reference);

  const isKnown =
    isLibraryWord(language, name) || (/^\p{Lu}/u.test(name) && reach !== "folder") || reach === "namespace";
  const others: Value[] = isKnown
    ? [{ ...libraryValue(language, name), qualified: name }]
    : [{ kind: "unknown", mayBeModule: true }];
  // A lambda's receiver or a base that was not found may bring members.
  const mayBeMember =
    implicitSelf && (reference.call !== undefined || /^\p{Ll}/u.test(name)) && !isLibraryWord(language, name);
  return { referents: [], others, open: mayBeMember ? "any" : maySeeOthers(evaluator, reference) ? "free" : undefined };
}

/** Scripts and stubs share their names with no import, and a wildcard may bring names that were not found. */
function maySeeOthers({ catalog }: Evaluator, { name, scope: { facts } }: NameReference): boolean {
  const { reach, globalImport } = facts.language.scoping;
  if (reach !== "imports") return globalImport !== undefined;
  if (facts.scopes[0]?.wildcards.length || !facts.entities.some(({ kind }) => kind === "import")) return true;
  return (
    !isLibraryWord(facts.language, name) &&
    catalog.sites(name, facts.language).some(({ path }) => classify(path, "").type?.stubs?.test(path))
  );
}

/** Where names are global, one is sure if it has one definition. A header's declaration of it is no rival. */
function anywhere(evaluator: Evaluator, reference: NameReference): Meaning {
  const { name, scope } = reference;
  const free = evaluator.catalog
    .sites(name, scope.facts.language)
    .filter(({ symbol }) => isDefinition(symbol) && symbol.name === name);
  if (free.length === 0) return mayMean(scope.facts.language.scoping.implicitSelf ? "any" : "free");
  const isSure =
    free.length <= MAX_DEFINING_FILES && free.filter(({ symbol }) => symbol.endLine > symbol.line).length <= 1;
  const entities = isSure ? topLevelIn(evaluator, reference, () => true) : [];
  return entities.length > 0 ? follow(evaluator, entities, reference) : mayMean("free");
}

const importers = new WeakMap<Catalog, LexicalScope[]>();

/** The files whose imports hold for the whole project. */
function globalImporters(catalog: Catalog, { facts: { language } }: LexicalScope): LexicalScope[] {
  const { globalImport } = language.scoping;
  if (!globalImport) return [];
  return remembered(importers, catalog, () =>
    catalog
      .mentioning("global")
      .filter(
        (path) =>
          language.extensions.some((extension) => path.endsWith(`.${extension}`)) &&
          globalImport.test(catalog.read(path)?.text ?? ""),
      )
      .flatMap((path) => catalog.source(path)?.around([])?.scopes[0] ?? []),
  );
}
