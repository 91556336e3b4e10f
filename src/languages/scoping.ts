/** How a language finds what a name means. */
export interface Scoping {
  /** Languages of one family can use each other's definitions. By default, each is alone. */
  family?: string;
  /** Where a name that the file neither defines nor imports may come from: nowhere, its folder, or anywhere. */
  reach: "imports" | "folder" | "project";
  /** Whether a method can name another member of its class without `this`. */
  implicitSelf?: boolean;
  /** Whether a class's own statements, though not its methods, see its members. */
  classBodyIsScope?: boolean;
  /** Whether an imported module can be used as the one value that it exports. */
  hasDefaultExports?: boolean;
  /** Where each name from another file must be imported: matches the imports that may be of the project's own code. */
  ownImport?: RegExp;
  /** The stems of the files that stand for their folder. */
  indexFiles?: readonly string[];
  /** The file that gives a folder's package the name that imports use, and where that name stands in it. */
  manifest?: readonly [fileName: string, name: RegExp];
}

export const FREE_FUNCTIONS: Scoping = { reach: "project" };
export const CLASSES: Scoping = { reach: "project", implicitSelf: true };
