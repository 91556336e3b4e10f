import { resolve } from "node:path";
import { createPathsMatcher } from "get-tsconfig";
import { parse } from "jsonc-parser";
import { folderOf, type ProjectFiles, pathIn } from "../modules";

/** The paths from the root that an import may mean, in the order in which the compiler tries them. */
export type Aliases = (written: string) => string[];

interface Settings {
  baseUrl?: string;
  paths?: { map: Record<string, string[]>; folder: string };
}

const CONFIG_NAMES = ["tsconfig.json", "tsconfig.base.json", "tsconfig.app.json", "jsconfig.json"];
const MAX_EXTENDS = 8;

/** The matcher wants absolute paths. It never looks at the disk, so any folder can stand for the root. */
const ROOT = resolve("/root").replaceAll("\\", "/");

/** The aliases of the configs in one folder. `findPackage` gives the folder of a package of the project. */
export function aliasesIn(
  files: ProjectFiles,
  folder: string,
  findPackage: (name: string) => string | undefined,
): Aliases[] {
  // get-tsconfig would follow `extends` on the disk, out of the root.
  const settingsOf = (path: string, depth: number): Settings => {
    const { extends: bases = [], compilerOptions } = Object(parse(files.read(path) ?? ""));
    const { baseUrl, paths } = Object(compilerOptions);
    const inherited = (depth < MAX_EXTENDS ? [bases].flat() : []).map((base) => {
      const file = String(base).startsWith(".") ? pathIn(folderOf(path), base) : (findPackage(String(base)) ?? "");
      const found = [file, `${file}.json`, pathIn(file, "tsconfig.json")].find((path) => files.has(path));
      return found === undefined || file === "" ? {} : settingsOf(found, depth + 1);
    });
    return Object.assign(
      {},
      ...inherited,
      typeof baseUrl === "string" && { baseUrl: pathIn(folderOf(path), baseUrl) },
      paths && { paths: { map: paths, folder: folderOf(path) } },
    );
  };
  return CONFIG_NAMES.map((name) => pathIn(folder, name))
    .filter((path) => files.has(path))
    .flatMap((path) => matcherOf(settingsOf(path, 0)) ?? []);
}

function matcherOf({ baseUrl, paths }: Settings): Aliases | undefined {
  try {
    const compilerOptions = { paths: paths?.map, baseUrl: baseUrl === undefined ? undefined : `${ROOT}/${baseUrl}` };
    const match = createPathsMatcher({
      path: `${ROOT}/${paths?.folder ?? ""}/tsconfig.json`,
      config: { compilerOptions },
    });
    if (!match) return undefined;
    return (written) =>
      match(written).flatMap((path) => (path.startsWith(`${ROOT}/`) ? path.slice(ROOT.length + 1) : []));
  } catch {
    // The compiler rejects such paths too.
    return undefined;
  }
}
