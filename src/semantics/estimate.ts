// Resolving every name of a large project takes far longer than indexing it. For the map, each name in a file's code
// goes to the definitions that its qualifier, the file's imports and its folder speak for best, and to none if nothing does.

import type { Snapshot } from "../index/snapshot";
import { classify } from "../languages/classify";
import type { Language } from "../languages/language";
import { folderOf, stemOf } from "../languages/modules";
import { ownerName, shortName } from "../syntax/symbol";
import type { ModuleFinders } from "./project-files";
import { familyOf, type Site } from "./site";
import { type FileWords, fileWordsOf } from "./words";

interface Candidate<Offered> {
  site: Offered;
  family: string | undefined;
  owner: string | undefined;
  folder: string;
  /** Its module's name, then those of the folders around it. */
  home: string[];
}

interface Referrer {
  path: string;
  folder: string;
  language: Language;
  names: ReadonlySet<string>;
  /** How directly the file imports a definition's file: 0 for not at all, up to 3. */
  imports(candidate: Candidate<Site>): number;
}

/** A name with more definitions than this says nothing about any of them. */
const MAX_NAMESAKES = 100;
const MAX_TIES = 3;

/** By content, as one string, which holds on to no file's text. */
const cachedWords = new WeakMap<object, string>();

/** Returns a function that gives those of the `offered` definitions that a file seems to refer to. */
export function referenceEstimator<Offered extends Site>(
  snapshot: Snapshot,
  modulesOf: ModuleFinders,
  offered: readonly Offered[],
) {
  const candidates = [...Map.groupBy(offered, ({ path }) => path)].flatMap(([path, sites]) => {
    const language = classify(path, "").code?.language;
    const [folder, name] = [folderOf(path), (language && modulesOf(language)?.nameOf(path)) ?? stemOf(path)];
    const home = [...new Set([name, ...folder.split("/").reverse()])];
    const family = familyOf(path);
    return sites.map((site): Candidate<Offered> => ({ site, family, owner: ownerName(site.symbol), folder, home }));
  });
  const byName = Map.groupBy(candidates, ({ site }) => shortName(site.symbol));
  return (path: string, language: Language): Offered[] => {
    const words = wordsIn(snapshot, modulesOf, path);
    const names = new Set(words.names.map((name) => name.slice(name.indexOf(".") + 1)));
    const referrer = {
      path,
      folder: folderOf(path),
      language,
      names,
      imports: importTest(modulesOf, path, language, words.imports),
    };
    return words.names.flatMap((mention) => {
      const dot = mention.indexOf(".");
      const namesakes = byName.get(mention.slice(dot + 1));
      if (!namesakes || namesakes.length > MAX_NAMESAKES) return [];
      const qualifier = dot === -1 ? undefined : mention.slice(0, dot);
      const scores = namesakes.map((candidate) => evidence(referrer, qualifier, candidate));
      const best = Math.max(1, ...scores);
      const meant = namesakes.filter((_, at) => scores[at] === best);
      return meant.length > MAX_TIES ? [] : meant.map(({ site }) => site);
    });
  };
}

function wordsIn(snapshot: Snapshot, modulesOf: ModuleFinders, path: string): FileWords {
  const content = snapshot.files.get(path)?.content;
  const cached = content && cachedWords.get(content);
  if (cached !== undefined) return JSON.parse(cached);
  const file = snapshot.readFile(path);
  const code = file && classify(path, file.text).code;
  const words = code ? fileWordsOf(code, modulesOf(code.language)) : { names: [], imports: [] };
  if (file && content?.key.startsWith(file.hash)) cachedWords.set(content, JSON.stringify(words));
  return words;
}

/** A package's own file may pass on the names of the files below it. */
function importTest(
  modulesOf: ModuleFinders,
  from: string,
  language: Language,
  imports: readonly string[],
): Referrer["imports"] {
  const finder = modulesOf(language);
  if (!finder) {
    const words = new Set(imports);
    return ({ home: [module = "", folder = ""] }) => (words.has(module) ? 2 : 0) + (words.has(folder) ? 1 : 0);
  }
  const modules = imports.map((written) => finder.find(from, written)).filter((module) => typeof module === "object");
  const files = new Set(modules.flatMap(({ files }) => files));
  const isIndex = (path: string) => finder.nameOf(path) !== stemOf(path);
  const folders = new Set(modules.flatMap(({ files, folder }) => folder ?? files.filter(isIndex).map(folderOf)));
  const isWhole = language.scoping.reach === "folder";
  return ({ site: { path }, folder }) =>
    files.has(path) ? 3 : folders.has(folder) ? (isWhole ? 3 : 2) : !isWhole && folders.has(folderOf(folder)) ? 1 : 0;
}

/** How strongly a name in a file, after its qualifier if it has one, points to a definition. 0 is not at all. */
function evidence(referrer: Referrer, qualifier: string | undefined, candidate: Candidate<Site>): number {
  const { site, owner, home } = candidate;
  const { family = referrer.language.id, reach } = referrer.language.scoping;
  if (family !== candidate.family) return 0;
  if (site.path === referrer.path) return qualifier === undefined || owner !== undefined ? 9 : 0;
  const imported = referrer.imports(candidate);
  const isNear = candidate.folder === referrer.folder;
  if (owner !== undefined) {
    if (qualifier === undefined) return 0;
    return qualifier === owner ? 2 + imported : referrer.names.has(owner) && (imported > 0 || isNear) ? 1 : 0;
  }
  if (qualifier !== undefined) {
    const distance = home.indexOf(qualifier);
    return distance !== -1 && imported > 0 ? 4 + imported - Math.min(distance, 3) : 0;
  }
  if (reach === "folder") return isNear ? 4 : 0;
  if (reach === "namespace") return isNear ? 4 : imported;
  // A plain word in lower case is most often a local variable.
  if (/^[a-z]+$/.test(site.symbol.name)) return imported > 1 ? imported : 0;
  return reach === "project" ? 1 + imported + +isNear : imported + +(imported > 0 && isNear);
}
