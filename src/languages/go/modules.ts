import { posix } from "node:path";
import { folderOf, type ModuleRules, nearestTo, pathIn } from "../modules";

/** The standard library's own module, whose packages are imported with no prefix. */
const STANDARD = "std";
const IMPORT = /^(?:import[ \t]+|[ \t]+)(?:[\w.]+[ \t]+)?"([\w./~-]+)"[ \t]*(?:\/\/.*)?\r?$/gm;

export const goModules: ModuleRules = (files) => {
  // The longest names first, since one module may lie inside another.
  const modules = files
    .filesNamed("go.mod")
    .flatMap((path) => {
      const name = /^module\s+"?([^\s"]+)/m.exec(files.read(path) ?? "")?.[1];
      return name === undefined ? [] : { prefix: name === STANDARD ? "" : `${name}/`, folder: folderOf(path) };
    })
    .sort((a, b) => b.prefix.length - a.prefix.length);
  const isFolder = (path: string) => path === "" || files.foldersNamed(posix.basename(path)).includes(path);
  return {
    find(from, written) {
      const declared = modules
        .filter(({ prefix }) => `${written}/`.startsWith(prefix))
        .map(({ prefix, folder }) => pathIn(folder, written.slice(prefix.length)));
      // Vendored packages, and those of a tree with no `go.mod`, lie at a path that ends as their name does.
      const fits = (folder: string) =>
        `/${folder}`.endsWith(`/vendor/${written}`) ||
        (written.includes(".") &&
          (`/${folder}`.endsWith(`/${written}`) || (modules.length === 0 && written.endsWith(`/${folder}`))));
      const folder =
        nearestTo(from, declared.filter(isFolder)) ??
        nearestTo(from, files.foldersNamed(posix.basename(written)).filter(fits)) ??
        (modules.length === 0 && written.endsWith(`/${files.rootName}`) ? "" : undefined);
      return folder === undefined ? "foreign" : { files: [], folder };
    },
    loadedBy: (text) => Array.from(text.matchAll(IMPORT), ([, written = ""]) => written),
    nameOf: (path) => posix.basename(folderOf(path)),
  };
};
