import type { ModuleRules } from "./modules";

/** How a language finds what a name means. What a query can say stands in its `uses.scm` instead. */
export interface Scoping {
  /** Languages of one family can use each other's definitions. By default, each is alone. */
  family?: string;
  /** Where a name that the file neither defines nor imports may come from. */
  reach: "imports" | "folder" | "namespace" | "project";
  /** Without these, an import names a namespace. */
  modules?: () => Promise<ModuleRules>;
  /** Whether a method can name another member of its class without `this`. */
  implicitSelf?: boolean;
  /** Matches the names that many of the library's types give to a method. */
  commonMembers?: RegExp;
  /** The words for a method's own instance or type, where they are not `this`, `self` and `Self`. */
  selfWords?: readonly string[];
  /** The word for its base, where that is not `super`. */
  baseWord?: string;
  /** Whether a class's own statements, though not its methods, see its members. */
  classBodyIsScope?: boolean;
  /** Whether a namespace sees the names of the namespaces around it. */
  nestsNamespaces?: boolean;
  /** Matches the line of an import that holds for every file. */
  globalImport?: RegExp;
  /** Whether every value has a type that a compiler knows, and a variable is seen only after its declaration. */
  isStatic?: boolean;
  /** Whether functions of one name in one type are different functions, chosen by their arguments. */
  hasOverloads?: boolean;
  /** Whether a type fits an interface by having its members: the only way to, or one way besides saying so. */
  structural?: "always" | "also";
  /** Whether a member may be declared for a type that it does not name, such as one that the type extends. */
  hasExtensions?: boolean;
  /** The names of the members that run when a type is called, or an instance is called, indexed, iterated over, awaited or lacks a member. */
  protocol?: Partial<Record<"construct" | "call" | "index" | "iterate" | "await" | "missing", string>>;
  /** The name of the member type whose members an instance has too. */
  forwardsTo?: string;
  /** Whether a library's function returns none of the project's types unless it is handed one. */
  hasForeignResults?: boolean;
  /** Matches inside a function that declares a name for its class or its file, as `self.total = 0` does. */
  declaresOutside?: (name: string) => RegExp;
  /** The files whose fixtures a test's parameters can name, nearest first. */
  fixtureFiles?: (path: string) => string[];
  /** Replacements of equal length that let the grammar see code where it would see mere tokens. */
  unmask?: (text: string) => string;
  /** Other words by which this language's files use a name, which is of this language or of another in its family. */
  spellings?: (name: string, isOwn: boolean) => string[];
  /** Matches a name where it may be meant though the queries see no use, as in a format's width. A rename doubts those. */
  unseenUses?: (escapedName: string) => RegExp;
  library?: Library;
  naming?: Naming;
}

/**
 * What is known of the types and functions that no project defines, as names with spaces between. The subject of a call
 * is its receiver if that is a collection, and otherwise its first argument.
 */
export type Library = Partial<Record<LibraryRole, string>>;

export type LibraryRole =
  /** Types whose first argument is their element, and types of keys and values. */
  | "collection"
  | "map"
  /** Types that stand for their first argument, or for any of their arguments. */
  | "wrapper"
  | "union"
  /** Types of functions: their parameters, then their result. */
  | "callable"
  /** Types that come to their last argument when they are awaited. */
  | "promise"
  /** Types that stand for the class in which they are written. */
  | "self"
  /** Other names that are the library's: modules that need no import, and members of its collections. */
  | "known"
  /** Types that say nothing about a value. */
  | "unknown"
  /** Types, functions and modules that never lead to a value of the project's. */
  | "plain"
  /** Members that return their subject, an element of it, or a collection of its elements. */
  | "same"
  | "element"
  | "collect"
  /** Members that return a collection of its keys, of its keys with their elements, or of its arguments. */
  | "keys"
  | "entries"
  | "wrap"
  /** Members that return a collection of what a callback returns, or of the elements of that. */
  | "mapped"
  | "flatMapped"
  /** Members that every function has. */
  | "ofFunction"
  /** Members that hand each element to a callback. */
  | "visit";

/** What a rename has to respect. */
export interface Naming {
  /** With spaces between. */
  keywords: string;
  /** The characters that any name may hold beside letters, digits and underscores. */
  marks?: string;
  /** Matches the names of members that the language or its library calls with no use in sight. */
  calledUnseen?: RegExp;
  /** Matches the names of methods that its library calls on any object that it is handed. */
  duckTyped?: RegExp;
  /** Matches the library's types that ask nothing of a subtype's members. Without it, every override is marked. */
  inertBases?: RegExp;
  /** Matches the strings that may name a member, or something else. `§` stands for the name. */
  inStrings?: { member?: RegExp; free?: RegExp };
  /** Matches in a member's file where a library seems to need the member, or to make others from it. */
  tiedToLibrary?: (member: { name: string; owner: string; isFunction: boolean }) => RegExp | undefined;
  /** Matches the body of a type whose field of that name is stored or sent under it. */
  serialized?: (name: string) => RegExp;
  /** Matches the line of a field that a library needs to see. */
  reflected?: RegExp;
  /** Matches where a file looks its own top-level names up by a string. The group is how they start. */
  builtNames?: RegExp;
  /** Marks an override, in a language where that may be left out. */
  optionalOverrideMark?: string;
  /** Matches the names that other folders can use. */
  exported?: RegExp;
  /** Matches at the end of what stands before a shorthand and belongs to its value. */
  beforeShorthand?: RegExp;
  /** Whether a file bears the name of its top-level type. */
  namesFileAfterType?: boolean;
}

export const FREE_FUNCTIONS: Scoping = { reach: "project" };
export const CLASSES: Scoping = { reach: "project", implicitSelf: true };
