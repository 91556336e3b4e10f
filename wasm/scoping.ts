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
export const C_NAMES: Scoping = { ...CLASSES, family: "c" };
export const JVM_NAMES: Scoping = { ...CLASSES, family: "jvm" };
export const JAVA_NAMES: Scoping = { ...JVM_NAMES, reach: "folder" };
export const PYTHON_NAMES: Scoping = { reach: "imports", classBodyIsScope: true, indexFiles: ["__init__"] };
export const GO_NAMES: Scoping = { reach: "folder", manifest: ["go.mod", /^module\s+"?([^\s"]+)/m] };
export const RUST_NAMES: Scoping = {
  reach: "project",
  indexFiles: ["mod", "lib"],
  ownImport: /^[ \t]*(?:pub\S* )?use (?!(?:std|core|alloc)\b)[^;]*/gm,
};

export const ECMASCRIPT_NAMES: Scoping = {
  family: "ecmascript",
  reach: "imports",
  hasDefaultExports: true,
  indexFiles: ["index"],
  manifest: ["package.json", /"name"\s*:\s*"([^"]+)"/],
};
