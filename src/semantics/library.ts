// What is known of the types and functions that come from outside the project.

import { remembered } from "../base/remembered";
import type { Language } from "../languages/language";
import type { LibraryRole } from "../languages/scoping";
import type { TakenPart } from "./facts/facts";
import { type LibraryValue, UNKNOWN, type Value } from "./meaning";

/** The names that queries give to what is written with no name, such as `[a, b]`, and that results are given here. */
const BUILT_IN: Partial<Record<LibraryRole, string>> = { collection: "list tuple", map: "map entry", plain: "plain" };

const tables = new WeakMap<Language, Map<string, Set<string>>>();

function rolesOf(language: Language, name: string): ReadonlySet<string> | undefined {
  return remembered(tables, language, () => {
    const table = new Map<string, Set<string>>();
    for (const [role, names] of [...Object.entries(BUILT_IN), ...Object.entries(language.scoping.library ?? {})]) {
      for (const word of names.split(/\s+/)) remembered(table, word, () => new Set()).add(role);
    }
    return table;
  }).get(name);
}

export function hasRole(language: Language, name: string, ...roles: LibraryRole[]): boolean {
  const own = rolesOf(language, name);
  return own !== undefined && roles.some((role) => own.has(role));
}

export function isLibraryWord(language: Language, name: string): boolean {
  return rolesOf(language, name) !== undefined;
}

export function libraryValue(language: Language, name: string, items: Value[][] = []): LibraryValue {
  return { kind: "library", name, items, isPlain: items.length === 0 && hasRole(language, name, "plain") };
}

export function isCollection(language: Language, { name }: LibraryValue): boolean {
  return hasRole(language, name, "collection", "map");
}

/** For a map such as `Record<keyof Cart, string>`, the type whose members' names are its keys. */
export function keyedBy(value: Value): Value[] {
  const keys = value.kind === "library" ? (value.items[0] ?? []) : [];
  return keys.flatMap((key) => (key.kind === "library" && key.name === "keyof" ? key.items.flat() : []));
}

export function collectionOf(elements: Value[]): Value[] {
  return [{ kind: "library", name: "list", items: [elements] }];
}

export const PLAIN_VALUES: Value[] = [{ kind: "library", name: "plain", items: [], isPlain: true }];

/** A library's generic type with its arguments. */
export function instantiated(language: Language, type: LibraryValue, items: Value[][]): Value[] {
  if (hasRole(language, type.name, "union")) return items.flat();
  if (hasRole(language, type.name, "wrapper")) return items[0] ?? UNKNOWN;
  return [{ ...type, items, qualified: undefined, isPlain: hasRole(language, type.name, "plain") }];
}

export function partOfLibrary(language: Language, value: LibraryValue, part: TakenPart): Value[] {
  const { name, items, isPlain } = value;
  if (isPlain) return PLAIN_VALUES;
  if (name === "tuple") return part === "key" ? PLAIN_VALUES : items.flat();
  if (hasRole(language, name, "map")) {
    if (part === "iterated") return [{ kind: "library", name: "entry", items }];
    return items[part === "key" || part === "contained" ? 0 : 1] ?? UNKNOWN;
  }
  if (part === "key") return name === "list" ? PLAIN_VALUES : UNKNOWN;
  if (hasRole(language, name, "collection")) return items[0] ?? UNKNOWN;
  return items.length === 0 && language.scoping.hasForeignResults ? [value] : UNKNOWN;
}

/** What a member that is called, or read as a property, makes of its subject. Undefined if the library does not tell. */
export function applyRole(
  language: Language,
  name: string,
  subject: () => Value[],
  take: (part: TakenPart) => Value[],
): Value[] | undefined {
  if (hasRole(language, name, "same")) return subject();
  if (hasRole(language, name, "element")) return take("element");
  if (hasRole(language, name, "collect")) return collectionOf(take("element"));
  if (hasRole(language, name, "keys")) return collectionOf(take("key"));
  if (!hasRole(language, name, "entries")) return undefined;
  return collectionOf([{ kind: "library", name: "tuple", items: [take("key"), take("element")] }]);
}

/** Whether a value is, or may hold, something of the project's. */
export function involvesProject(value: Value): boolean {
  return value.kind !== "library" || value.items.some((item) => item.some(involvesProject));
}

/** The value of a library's member. */
export function memberOfLibrary(language: Language, receiver: LibraryValue, name: string, isCalled: boolean): Value[] {
  const member = { ...libraryValue(language, name), receiver };
  const qualified =
    receiver.qualified !== undefined && language.scoping.isStatic ? `${receiver.qualified}.${name}` : undefined;
  if (isCalled) return [member];
  if (hasRole(language, name, "unknown")) return UNKNOWN;
  const isInModule = receiver.qualified !== undefined && !isCollection(language, receiver);
  if (isInModule || receiver.isPlain) {
    return [{ ...member, qualified, isPlain: member.isPlain || (receiver.isPlain && !isLibraryWord(language, name)) }];
  }
  const byRole =
    isCollection(language, receiver) &&
    applyRole(
      language,
      name,
      () => [receiver],
      (part) => partOfLibrary(language, receiver, part),
    );
  if (byRole) return byRole;
  const isForeign =
    language.scoping.hasForeignResults && !involvesProject(receiver) && !isCollection(language, receiver);
  return isForeign || (/^\p{Lu}\p{Ll}/u.test(name) && receiver.items.length === 0) ? [member] : UNKNOWN;
}
