import { posix } from "node:path";
import { folderOf, foldersAround, type Module, type ModuleRules, pathIn, stemOf } from "../modules";

const INDEX_STEMS = ["mod", "lib", "main"];
/** Each file in these is a crate of its own. */
const TARGET_FOLDER = /(?:^|\/)(?:tests|examples|benches|bin)$/;
const USE = /^[ \t]*(?:pub\S* )?use ([^;]*)/gm;

export const rustModules: ModuleRules = (files) => {
  const at = (folder: string, names: readonly string[]): Module | undefined => {
    const file = names.find((path) => files.has(path));
    return file === undefined ? undefined : { files: [file], folder };
  };
  const inFolder = (folder: string) =>
    at(folder, [`${folder}.rs`, ...INDEX_STEMS.map((stem) => pathIn(folder, `${stem}.rs`))]);
  const isRoot = (path: string) => /(?:^|\/)(?:lib|main)\.rs$/.test(path) || TARGET_FOLDER.test(folderOf(path));
  const own = (path: string): Module => ({
    files: [path],
    folder: isRoot(path) || posix.basename(path) === "mod.rs" ? folderOf(path) : path.replace(/\.rs$/, ""),
  });
  const inside = ({ folder = "" }: Module, name: string) =>
    inFolder(name === "super" ? folderOf(folder) : pathIn(folder, name));
  const crateOf = (path: string) =>
    isRoot(path)
      ? own(path)
      : foldersAround(path)
          .map((folder) => at(folder, [pathIn(folder, "lib.rs"), pathIn(folder, "main.rs")]))
          .find(Boolean);
  const crates = new Map(
    files.filesNamed("Cargo.toml").flatMap((path) => {
      const manifest = files.read(path) ?? "";
      const [name] = ["lib", "package"].flatMap(
        (table) =>
          new RegExp(String.raw`^\[${table}\](?:(?!\n\[)[^])*?^name\s*=\s*"([^"]+)"`, "m").exec(manifest)?.[1] ?? [],
      );
      const library = inFolder(pathIn(folderOf(path), "src"));
      return name === undefined || !library ? [] : [[name.replaceAll("-", "_"), library] as const];
    }),
  );
  const first = (from: string, name: string) =>
    name === "crate" ? crateOf(from) : name === "self" ? own(from) : (inside(own(from), name) ?? crates.get(name));
  return {
    /** The deepest module that a path such as `crate::shop::Cart` leads to. */
    find(from, written) {
      const [head = "", ...rest] = written.split("::");
      const start = first(from, head);
      if (!start) return head === "crate" || head === "super" ? "unknown" : "foreign";
      return rest.reduce((module, name) => inside(module, name) ?? module, start);
    },
    inside,
    unimported: first,
    loadedBy: (text) =>
      [...text.matchAll(USE)].flatMap(([, tree = ""]) => {
        const [prefix = "", ...lists] = tree.split("{");
        return [prefix, ...(lists.join(" ").match(/\w[\w:]*/g) ?? []).map((path) => prefix + path)];
      }),
    nameOf: (path) => stemOf(path, INDEX_STEMS),
    wildcard: /::\s*\*/,
  };
};
