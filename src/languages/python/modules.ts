import { folderOf, type Module, type ModuleRules, nearestTo, pathIn, stemOf } from "../modules";

const SOURCE_ROOT = /(?:^|\/)(?:src|lib|app|source|python|site-packages|vendor)$/;
const IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+import[ \t]+(?:\(([^()]*)|(.*))|import[ \t]+([\w.]+))/gm;

/** The standard modules after which projects also name folders and inner modules. */
const STANDARD = new Set(
  `abc argparse ast asyncio collections concurrent contextlib copy csv ctypes dataclasses datetime decimal email enum
  functools html http importlib inspect io itertools json locale logging math multiprocessing operator os pathlib pickle
  platform queue random re signal socket ssl string subprocess sys threading time token types typing unittest urllib uuid
  warnings xml`.split(/\s+/),
);

export const pythonModules: ModuleRules = (files) => {
  const sources = (stem: string) => [`${stem}.py`, `${stem}.pyi`].filter((path) => files.has(path));
  const isPackage = (folder: string) => sources(pathIn(folder, "__init__")).length > 0;
  const at = (path: string): Module | undefined => {
    if (isPackage(path)) return { files: sources(pathIn(path, "__init__")), folder: path };
    if (sources(path).length > 0) return { files: sources(path) };
    return path === "" || files.foldersNamed(stemOf(path)).includes(path) ? { files: [], folder: path } : undefined;
  };
  return {
    find(from, written) {
      const [, dots = "", dotted = ""] = /^(\.*)(.*)/s.exec(written) ?? [];
      const [first = "", ...rest] = dotted.split(".");
      if (dots) return at(pathIn(folderOf(from), "../".repeat(dots.length - 1), first, ...rest)) ?? "unknown";
      // Nothing inside a package is found by its bare name.
      const roots = [...files.foldersNamed(first), ...files.filesNamed(`${first}.py`)]
        .map(folderOf)
        .filter((root) => !isPackage(root) && at(pathIn(root, first, ...rest)));
      const isRoot = (root: string) =>
        root === "" || from.startsWith(`${root}/`) || SOURCE_ROOT.test(root) || isPackage(pathIn(root, first));
      // A folder without an `__init__.py` does not hide a standard module, nor does a file off the search path.
      const isHidden = () => roots.some((root) => isRoot(root) && at(pathIn(root, first))?.files.length);
      if (STANDARD.has(first) && first !== files.rootName && !isHidden()) return "foreign";
      const root = nearestTo(from, roots.filter(isRoot));
      if (root !== undefined) return at(pathIn(root, first, ...rest)) ?? "unknown";
      // The project's root may itself be a package, or hold a stray `__init__.py`.
      const own = first === files.rootName ? at(rest.join("/")) : isPackage("") && at(pathIn(first, ...rest));
      return own || (roots.length > 0 ? "unknown" : "foreign");
    },
    inside: ({ folder }, name) => (folder === undefined ? undefined : at(pathIn(folder, name))),
    loadedBy: (text) =>
      [...text.matchAll(IMPORT)].flatMap(([, module, enclosed, listed, whole = ""]) => {
        if (module === undefined) return whole;
        const names = (enclosed ?? listed)?.match(/\b[a-z_]\w*/g) ?? [];
        return [module, ...names.map((name) => `${module}${module.endsWith(".") ? "" : "."}${name}`)];
      }),
    nameOf: (path) => stemOf(path, ["__init__"]),
    wildcard: /\bimport\s+\*/,
  };
};
