import { isBuiltin } from "node:module";
import { parse } from "jsonc-parser";
import { resolveExports, resolveImports } from "resolve-pkg-maps";
import { remembered } from "../../base/remembered";
import {
  folderOf,
  foldersAround,
  type Imported,
  type Module,
  type ModuleRules,
  type ProjectFiles,
  pathIn,
  stemOf,
} from "../modules";
import { type Aliases, aliasesIn } from "./tsconfig";

const EXTENSIONS = ["ts", "tsx", "js", "jsx", "mts", "mjs", "cts", "cjs", "vue", "svelte"];
const SCRIPT_EXTENSION = /(?:\.d)?\.[cm]?[jt]sx?$/;
const CONDITIONS = ["source", "types", "import", "require", "node"];

/** `@/`, `~/`, `#` and `$lib/`, by which a bundler's own config means some folder of the project. */
const ROOT_ALIAS = /^(?:[@~]\/|#\/?|\$(?=lib\/))/;
const BUILD_FOLDER = /^(?:\.\/)?(?:dist|lib|build|out)(?:\/(?:esm|cjs|types))?\//;

const IMPORT = /\b(?:from|import\s*\(?|require\s*\()\s*["']([^"'\n]+)["']/g;
const TYPE_IMPORT = /\b(?:import|export)\s+type\s+(?:\{[^{}]*\}|\w+)\s*from\b/g;

export const ecmascriptModules: ModuleRules = (files) => {
  const packages = new Packages(files);
  const aliases = new Map<string, Aliases[]>();
  const aliasesOf = (folder: string) =>
    remembered(aliases, folder, () => aliasesIn(files, folder, (name) => packages.pathOf(name)));
  const firstOf = (paths: readonly string[]) =>
    paths
      .values()
      .map((path) => moduleAt(files, path))
      .find(Boolean);
  return {
    find(from, written): Imported {
      if (written === "") return { files: [from] };
      if (/^\.\.?(?:\/|$)/.test(written)) {
        const path = pathIn(folderOf(from), written);
        return firstOf([path, ...packages.entries(path, "")]) ?? "unknown";
      }
      const folders = foldersAround(from);
      const declared =
        firstOf(folders.flatMap(aliasesOf).flatMap((match) => match(written))) ??
        firstOf(packages.candidates(folders, written));
      if (declared) return declared;
      if (packages.pathOf(written) !== undefined) return "unknown";
      if (isBuiltin(written) || packages.isDependency(folders, written)) return "foreign";
      const rest = written.replace(ROOT_ALIAS, "");
      if (!/[/]/.test(written) && rest === written && written !== files.rootName) return "foreign";
      const guesses = folders.flatMap((folder) => [pathIn(folder, "src", rest), pathIn(folder, rest)]);
      const isLikeAFile = EXTENSIONS.some(
        (extension) => files.filesNamed(`${stemOf(written)}.${extension}`).length > 0,
      );
      return firstOf(guesses) ?? (rest !== written || isLikeAFile ? "unknown" : "foreign");
    },
    loadedBy: (text) => Array.from(text.replace(TYPE_IMPORT, "").matchAll(IMPORT), ([, written = ""]) => written),
    nameOf: (path) => stemOf(path, ["index"]),
    wildcard: /\bexport\s+(?:type\s+)?\*|\bexports\b|\bexport\s*=/,
  };
};

/** An import may leave out the extension or `index`, and may say `.js` for a `.ts` file. */
function moduleAt(files: ProjectFiles, path: string): Module | undefined {
  for (const stem of [path.replace(SCRIPT_EXTENSION, ""), pathIn(path, "index")]) {
    const source = [path, ...EXTENSIONS.map((extension) => `${stem}.${extension}`)].find((file) => files.has(file));
    const found = new Set(
      [source, `${stem}.d.ts`].filter((file) => file !== undefined).filter((file) => files.has(file)),
    );
    if (found.size > 0) return { files: [...found] };
  }
  return undefined;
}

/** What the project's `package.json` files say. */
class Packages {
  private readonly manifests = new Map<string, Record<string, unknown>>();
  private folders?: Map<unknown, string>;

  constructor(private readonly files: ProjectFiles) {}

  /** Where `@shop/core/cart` would lie in the project, with no regard to the package's exports. */
  pathOf(written: string): string | undefined {
    const [name, rest] = splitSpecifier(written);
    const folder = this.folderOf(name);
    return folder === undefined ? undefined : pathIn(folder, rest);
  }

  candidates(folders: readonly string[], written: string): string[] {
    if (written.startsWith("#")) {
      return folders.flatMap((folder) =>
        sourcesOf(folder, targets(resolveImports, this.manifest(folder).imports, written)),
      );
    }
    const [name, rest] = splitSpecifier(written);
    const folder = folders.find((folder) => this.manifest(folder).name === name) ?? this.folderOf(name);
    return folder === undefined
      ? []
      : [...this.entries(folder, rest), pathIn(folder, "src", rest), pathIn(folder, rest)];
  }

  entries(folder: string, rest: string): string[] {
    const { exports, source, module, main, types } = this.manifest(folder);
    const mains = rest === "" ? [source, module, main, types].filter((entry) => typeof entry === "string") : [];
    return sourcesOf(folder, [...targets(resolveExports, exports, rest), ...mains]);
  }

  isDependency(folders: readonly string[], written: string): boolean {
    const [name] = splitSpecifier(written);
    return folders.some((folder) => {
      const { dependencies, devDependencies, peerDependencies } = this.manifest(folder);
      return [dependencies, devDependencies, peerDependencies].some((names) => Object.hasOwn(Object(names), name));
    });
  }

  private folderOf(name: string): string | undefined {
    this.folders ??= new Map(
      this.files
        .filesNamed("package.json")
        .map(folderOf)
        .toReversed()
        .map((folder) => [this.manifest(folder).name, folder]),
    );
    return this.folders.get(name);
  }

  private manifest(folder: string): Record<string, unknown> {
    return remembered(this.manifests, folder, () =>
      Object(parse(this.files.read(pathIn(folder, "package.json")) ?? "")),
    );
  }
}

function splitSpecifier(written: string): [name: string, rest: string] {
  const parts = written.split("/");
  const length = written.startsWith("@") ? 2 : 1;
  return [parts.slice(0, length).join("/"), parts.slice(length).join("/")];
}

/** The library throws where a map has no entry for the request. */
function targets(resolve: typeof resolveImports, map: unknown, request: string): string[] {
  try {
    return resolve(map as Parameters<typeof resolveImports>[0], request, CONDITIONS);
  } catch {
    return [];
  }
}

/** A manifest names what is built, so the same path under `src` is tried first. */
function sourcesOf(folder: string, entries: readonly string[]): string[] {
  return entries.flatMap((entry) => [pathIn(folder, entry.replace(BUILD_FOLDER, "src/")), pathIn(folder, entry)]);
}
