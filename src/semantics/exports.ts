import type { Language } from "../languages/language";
import { folderOf, type Module, sharedFolders } from "../languages/modules";
import { isTestPath } from "../workspace/path-roles";
import {
  closest,
  type Entity,
  type Facts,
  hasFlag,
  holds,
  type LexicalScope,
  type ModuleReference,
} from "./facts/facts";
import { follow, suits } from "./follow";
import { libraryValue } from "./library";
import { definedValue, type Evaluator, type Meaning, mayMean, standsFor, type WantedName } from "./meaning";
import { isDefinition } from "./site";

/** The names under which a module offers itself as a whole, and its default. */
const WHOLE = "=";
const DEFAULT = "default";

/** A name with definitions in more files than this is not looked for among them all. */
export const MAX_DEFINING_FILES = 40;

/** What the name of a module in an import stands for. */
export function moduleMeant(evaluator: Evaluator, { name, scope }: ModuleReference): Meaning {
  const { path, language } = scope.facts;
  const inline = closest(scope, ({ kind }) => kind === "namespace");
  if (inline && (name === "self" || name === "super")) {
    const meant = name === "self" ? inline : closest(inline.parent, ({ kind }) => kind === "namespace");
    if (meant) return standsFor(definedValue(meant));
  }
  const module = evaluator.catalog.modulesOf(language)?.find(path, inline && name === "super" ? "self" : name);
  if (module === "unknown") return mayMean("free");
  if (typeof module === "object") {
    const whole = language.scoping.declaresOutside && ownExport(evaluator, module, { name: WHOLE, scope }, false);
    return { referents: whole?.referents ?? [], others: [{ kind: "module", module }] };
  }
  const parts = name.replace(/^[\\/]/, "").split(/[./\\:]+/);
  const { isPlain } = libraryValue(language, parts[0] ?? "");
  return standsFor({
    ...libraryValue(language, parts.at(-1) ?? ""),
    ...(isPlain && { isPlain }),
    qualified: parts.join("."),
  });
}

/** What a module offers under a name: its own definition, one that it passes on, or a module inside it. */
export function exportOf(evaluator: Evaluator, module: Module, wanted: WantedName): Meaning | undefined {
  const { language } = wanted.scope.facts;
  if (language.scoping.reach === "folder") {
    const entities = topLevelIn(evaluator, wanted, (path) => folderOf(path) === module.folder);
    const offered = entities.filter(({ scope }) => !isTestPath(scope.facts.path));
    return entities.length > 0 ? follow(evaluator, offered.length > 0 ? offered : entities, wanted) : undefined;
  }
  // A module that exports one value as a whole offers that value's members, and not its own names.
  const whole =
    language.scoping.declaresOutside && ownExport(evaluator, module, { name: WHOLE, scope: wanted.scope }, false);
  const member =
    whole && wanted.name !== DEFAULT ? evaluator.memberOf(evaluator.valuesMeant(whole), wanted) : undefined;
  if (member?.referents.length) return member;
  const own = ownExport(evaluator, module, wanted, true);
  // A package that imports its own submodule names nothing by that.
  if (own && own.referents.length + own.others.length > 0 && !own.open) return own;
  const inner = evaluator.catalog.modulesOf(language)?.inside?.(module, wanted.name);
  if (inner) return standsFor({ kind: "module", module: inner });
  if (own) return own;
  return wanted.name === DEFAULT ? (whole ?? standsFor({ kind: "module", module })) : member;
}

function ownExport(
  evaluator: Evaluator,
  { files }: Module,
  wanted: WantedName,
  takesWildcards: boolean,
): Meaning | undefined {
  const { catalog } = evaluator;
  const roots = files.flatMap((path) => {
    const source = catalog.source(path);
    if (!source) return [];
    const isWritten =
      wanted.name === WHOLE
        ? /\b(?:exports|export)\s*=/.test(source.page.text)
        : source.page.text.includes(wanted.name);
    const mayOffer =
      isWritten || (takesWildcards && catalog.modulesOf(source.language)?.wildcard?.test(source.page.text));
    return (mayOffer && source.declaring(wanted.name)?.scopes[0]) || [];
  });
  const declared = roots
    .flatMap((root) => root.entities.get(wanted.name) ?? [])
    .filter((entity) => !entity.owner && suits(wanted, entity));
  const exported = declared.filter((entity) => hasFlag(entity, "exported"));
  if (declared.length > 0) return follow(evaluator, exported.length > 0 ? exported : declared, wanted);
  return takesWildcards && wanted.name !== DEFAULT
    ? roots
        .values()
        .map((root) => fromWildcards(evaluator, root, wanted))
        .find(Boolean)
    : undefined;
}

/** The scopes whose wildcards are being searched, so that imports that go round in a circle end. */
const searching = new Set<string>();

/** A name that comes with `from cart import *` or the like. */
export function fromWildcards(evaluator: Evaluator, scope: LexicalScope, wanted: WantedName): Meaning | undefined {
  const key = `${scope.facts.path}:${scope.startUtf16}:${wanted.name}`;
  if (scope.wildcards.length === 0 || searching.has(key)) return undefined;
  searching.add(key);
  try {
    for (const wildcard of scope.wildcards) {
      const meaning = evaluator.memberOf(evaluator.valuesOf(wildcard), wanted);
      if (meaning.referents.length > 0 || meaning.others.some(({ kind }) => kind === "module")) return meaning;
      // A name that the project's module passes on from a library.
      if (!meaning.open && evaluator.valuesOf(wildcard).every(({ kind }) => kind === "module")) return meaning;
    }
    return undefined;
  } finally {
    searching.delete(key);
  }
}

/** The entities of a name that belong to no type and no function, in the files that pass a test. */
export function topLevelIn(evaluator: Evaluator, wanted: WantedName, accepts: (path: string) => boolean): Entity[] {
  const { catalog } = evaluator;
  const paths = catalog.sites(wanted.name, wanted.scope.facts.language, accepts).flatMap(({ path, symbol }) => {
    return isDefinition(symbol) &&
      (symbol.name === wanted.name || mayBeFree(wanted.scope.facts.language, symbol.parent))
      ? path
      : [];
  });
  return [...new Set(paths)]
    .flatMap((path) => catalog.source(path)?.declaring(wanted.name)?.scopes[0]?.entities.get(wanted.name) ?? [])
    .filter(
      (entity) => entity.kind !== "import" && (!entity.owner || hasFlag(entity, "free")) && suits(wanted, entity),
    );
}

/** An extension is qualified by the type that it adds to, though it stands alone. */
function mayBeFree({ scoping }: Language, parent: number): boolean {
  return scoping.hasExtensions === true && parent === -1;
}

export function namespaceAt({ namespaces }: Facts, offsetUtf16: number): string {
  return namespaces.flatMap((namespace) => (holds(namespace, offsetUtf16) ? namespace.name : [])).join(".");
}

/** What a namespace holds by a name. A file that declares none is in the namespace that its folders spell. */
export function inNamespace(evaluator: Evaluator, namespace: string, wanted: WantedName): Meaning | undefined {
  const { path: from, language } = wanted.scope.facts;
  const { catalog } = evaluator;
  const last = namespace.slice(namespace.lastIndexOf(".") + 1);
  const mayDeclare = (path: string) => path.includes(last) || catalog.source(path)?.page.text.includes(last) === true;
  const entities = topLevelIn(evaluator, wanted, mayDeclare).filter(({ scope: { facts }, offsetUtf16 }) => {
    const own = namespaceAt(facts, offsetUtf16);
    if (own === namespace) return true;
    if (own === "") return `/${folderOf(facts.path)}`.endsWith(`/${namespace.replaceAll(".", "/")}`);
    return language.scoping.nestsNamespaces === true && own.endsWith(`.${namespace}`);
  });
  // Several modules of one project may each have a type of that name.
  const nearness = ({ scope }: Entity) => sharedFolders(scope.facts.path, from);
  const nearest = Math.max(...entities.map(nearness));
  const meant = entities.filter(
    (entity) => entity.kind !== "type" || hasFlag(entity, "partial") || nearness(entity) === nearest,
  );
  return meant.length > 0 ? follow(evaluator, meant, wanted) : undefined;
}
