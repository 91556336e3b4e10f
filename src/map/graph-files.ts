import { posix } from "node:path";
import type { Snapshot, Text } from "../index/snapshot";
import { classify, likelyLanguage } from "../languages/classify";
import type { Language } from "../languages/language";
import { modulePath } from "../semantics/modules";
import { folderOf } from "../semantics/site";
import { type Mentions, mentionsIn } from "../syntax/mentions";
import { identifierTerm } from "../terms/term";
import { isExamplePath, isTestPath, isVendoredPath } from "../workspace/path-roles";

export interface GraphFile extends Mentions {
  path: string;
  folder: string;
  language: Language;
  text: Text;
  /** Its module's name, then those of the folders around it. */
  home: string[];
  /** Tests, and vendored or generated code, refer to symbols but offer none. */
  isAside: boolean;
}

/** About 15 MB of source. */
const MAX_WORDS = 1_500_000;
/** Each name costs a look-up, so files deeper than the shallowest this many are not weighed. */
const MIN_WEIGHED_FILES = 4_000;

/** By content, as one string, which holds on to no file's text. */
const cachedMentions = new WeakMap<object, string>();

/** The source files to draw a graph of, sorted by path. In a very large project, `first` and the likeliest to matter. */
export function graphFiles(snapshot: Snapshot, first: ReadonlySet<string>): { files: GraphFile[]; total: number } {
  const all = snapshot.texts.flatMap((text) => {
    const path = text.paths.find((path) => !isAside(path)) ?? text.paths[0] ?? "";
    const language = likelyLanguage(path);
    if (!language || text.content.origin === "minified") return [];
    const home = modulePath(path, language).split("/").reverse();
    return {
      path,
      folder: folderOf(path),
      language,
      text,
      home,
      isAside: text.content.origin !== "written" || isAside(path),
    };
  });
  const isWhole = all.reduce((sum, { text }) => sum + text.content.wordTotal, 0) <= MAX_WORDS;
  const promiseOf = promiseFinder(
    snapshot,
    all.map(({ path }) => depthOf(path)),
  );
  let words = 0;
  const files = all
    .map((file) => ({ file, promise: isWhole ? 0 : first.has(file.path) ? Number.MAX_VALUE : promiseOf(file) }))
    .sort((a, b) => b.promise - a.promise || (a.file.path < b.file.path ? -1 : 1))
    .flatMap(({ file }) => {
      words += file.text.content.wordTotal;
      return words <= MAX_WORDS ? { ...file, ...mentionsOf(snapshot, file.path, file.text) } : [];
    });
  return { files: files.sort((a, b) => (a.path < b.path ? -1 : 1)), total: all.length };
}

function isAside(path: string): boolean {
  return isTestPath(path) || isExamplePath(path) || isVendoredPath(path);
}

/** Shallow files whose module's name is widespread are the likeliest to be central. */
function promiseFinder(snapshot: Snapshot, depths: number[]) {
  const deepest = depths.sort((a, b) => a - b)[MIN_WEIGHED_FILES] ?? Number.POSITIVE_INFINITY;
  const fame = new Map<string, number>();
  return ({ path, home: [name = ""], isAside }: Omit<GraphFile, keyof Mentions>) => {
    if (isAside || depthOf(path) > deepest) return -Number.MAX_VALUE;
    if (!fame.has(name)) fame.set(name, snapshot.frequency(identifierTerm(name) ?? 0));
    return Math.log2(1 + (fame.get(name) ?? 0)) - 3 * depthOf(path);
  };
}

function depthOf(path: string): number {
  return posix.dirname(path).split("/").length;
}

function mentionsOf(snapshot: Snapshot, path: string, { content }: Text): Mentions {
  const cached = cachedMentions.get(content);
  if (cached !== undefined) return JSON.parse(cached);
  const file = snapshot.readFile(path);
  const code = file && classify(path, file.text).code;
  const mentions = code ? mentionsIn(code) : { names: [], importWords: [] };
  if (file && content.key.startsWith(file.hash)) cachedMentions.set(content, JSON.stringify(mentions));
  return mentions;
}
