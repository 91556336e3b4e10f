import { posix } from "node:path";
import type { Snapshot } from "../index/snapshot";
import { likelyLanguage } from "../languages/classify";
import type { Language } from "../languages/language";
import { familyOf, folderOf, sharedFolders } from "./site";

/** The files of a module. A `foreign` one is not the project's; an `unknown` one may be, under a name set elsewhere. */
export type Module = string[] | "foreign" | "unknown";

const SOURCE_ROOT = /(?:^|\/)(?:src|lib|app|source|site-packages|vendor|java|kotlin|scala)$/;
const SCRIPT_EXTENSION = /(?:\.d)?\.(?:[cm]?[jt]sx?|vue|svelte)$/;
/** `@/`, `~/`, `#` and `$lib/`, by which bundlers mean some folder of the project. */
const ROOT_ALIAS = /^(?:[@~]\/|#\/?|\$\w+\/)/;

/** The path without its extension, or the folder for which the file stands. */
export function modulePath(path: string, { scoping }: Language): string {
  const stem = path.replace(/(?:\.d)?\.[^./]+$/, "");
  return scoping.reach === "folder" || scoping.indexFiles?.includes(posix.basename(stem)) ? folderOf(path) : stem;
}

/** Finds the files that imports name, for one family of languages. */
export class Modules {
  private readonly files = new Map<string, string[]>();
  private readonly byLastPart: Map<string, string[]>;
  private packageFolders?: [name: string, folder: string][];

  constructor(
    private readonly snapshot: Snapshot,
    private readonly language: Language,
  ) {
    const family = language.scoping.family ?? language.id;
    for (const path of snapshot.files.keys()) {
      if (familyOf(path) !== family) continue;
      const key = modulePath(path, likelyLanguage(path) ?? language);
      this.files.set(key, [...(this.files.get(key) ?? []), path].sort());
    }
    this.byLastPart = Map.groupBy([...this.files.keys()].sort(), (key) => posix.basename(key));
  }

  find(from: string, written: string): Module {
    const name = this.asPath(written);
    if (/^\.\.?(?:\/|$)/.test(name)) return this.at(posix.join(folderOf(from), name)) ?? "unknown";
    const [packageName, folder] = this.packages().find(([named]) => `${name}/`.startsWith(`${named}/`)) ?? [];
    if (packageName !== undefined && folder !== undefined) {
      const rest = name.slice(packageName.length);
      return this.at(posix.join(folder, `.${rest}`)) ?? this.at(posix.join(folder, `src${rest}`)) ?? "unknown";
    }
    return this.byEnding(from, name.replace(ROOT_ALIAS, ""), ROOT_ALIAS.test(name));
  }

  /** The module that `name` is inside a package, as in `from shop import cart`. */
  inside(module: readonly string[], name: string): string[] | undefined {
    return module[0] === undefined ? undefined : this.at(posix.join(modulePath(module[0], this.language), name));
  }

  private at(path: string): string[] | undefined {
    const key = path.replace(/\/$/, "").replace(/^\.$/, "");
    const stem = key.replace(SCRIPT_EXTENSION, "");
    const isIndex = this.language.scoping.indexFiles?.includes(posix.basename(stem));
    return this.files.get(key) ?? this.files.get(isIndex ? folderOf(stem) : stem);
  }

  /** Languages with a manifest write paths already. Others write `a.b`, `..a`, `a::b` or `super::a`. */
  private asPath(written: string): string {
    if (this.language.scoping.manifest) return written;
    const [, dots = "", rest = ""] = /^(\.*)(.*)/s.exec(written.replace(/^super(?:::|$)/, ".")) ?? [];
    return (dots && `./${"../".repeat(dots.length - 1)}`) + rest.replace(/\.|::|\\/g, "/");
  }

  /** Without a manifest's word, a module is the nearest whose path ends as its name does, or the other way round. */
  private byEnding(from: string, name: string, isAliased: boolean): Module {
    const stem = this.language.scoping.indexFiles ? name.replace(SCRIPT_EXTENSION, "") : name;
    const candidates = this.byLastPart.get(posix.basename(stem)) ?? [];
    const isRoot = (folder: string) =>
      folder === "" || ((SOURCE_ROOT.test(folder) || from.startsWith(`${folder}/`)) && !this.isPackage(folder));
    const fits = (key: string) =>
      `/${key}`.endsWith(`/${stem}`)
        ? isAliased || stem.includes("/") || isRoot(folderOf(key))
        : stem.endsWith(`/${key}`) && this.isOwnName(stem.slice(0, -key.length - 1));
    const [best] = candidates.filter(fits).sort((a, b) => sharedFolders(`${b}/`, from) - sharedFolders(`${a}/`, from));
    const found = best === undefined ? undefined : this.files.get(best);
    if (found) return found;
    if (this.isOwnName(stem)) return this.files.get("") ?? "unknown";
    const mayBeOurs =
      isAliased ||
      (name.includes("/") ? candidates.length > 0 : candidates.some((key) => !this.isPackage(folderOf(key))));
    return mayBeOurs ? "unknown" : "foreign";
  }

  /** The root may itself be a package, which imports name by the root's own name. */
  private isOwnName(prefix: string): boolean {
    return posix.basename(prefix) === posix.basename(this.snapshot.root.replaceAll("\\", "/"));
  }

  /** Python finds nothing inside a package by its bare name. */
  private isPackage(folder: string): boolean {
    const { manifest, reach } = this.language.scoping;
    return !manifest && reach === "imports" && this.files.has(folder);
  }

  /** The longest names first, since one package may lie inside another. */
  private packages(): [name: string, folder: string][] {
    const [fileName, pattern] = this.language.scoping.manifest ?? [];
    this.packageFolders ??= [...this.snapshot.files.keys()]
      .filter((path) => posix.basename(path) === fileName)
      .sort()
      .flatMap((path): [string, string][] => {
        const name = pattern?.exec(this.snapshot.readFile(path)?.text ?? "")?.[1];
        return name === undefined ? [] : [[name, folderOf(path)]];
      })
      .sort(([a], [b]) => b.length - a.length);
    return this.packageFolders;
  }
}
