import { remembered } from "../base/remembered";
import type { Snapshot, Text } from "../index/snapshot";
import { likelyLanguage } from "../languages/classify";
import type { Language } from "../languages/language";
import { stemOf } from "../languages/modules";
import type { ModuleFinders } from "../semantics/project-files";
import { identifierTerm } from "../terms/term";
import { isExamplePath, isTestPath, isVendoredPath } from "../workspace/path-roles";

export interface GraphFile {
  path: string;
  language: Language;
  text: Text;
  /** Tests, and vendored or generated code, refer to symbols but offer none. */
  isAside: boolean;
}

/** About 15 MB of source, and for a project of many times that, 5 MB. */
const MAX_WORDS = 1_500_000;
const MIN_WORDS = 500_000;
const HUGE_WORDS = 10 * MAX_WORDS;
/** Each name costs a look-up, so files deeper than the shallowest this many are not weighed. */
const MIN_WEIGHED_FILES = 4_000;

/** From the last to be shown to the first. */
const ASIDES = [isTestPath, isVendoredPath, isExamplePath];

/** The source files to draw a graph of, sorted by path. In a very large project, the likeliest to matter. */
export function graphFiles(snapshot: Snapshot, modulesOf: ModuleFinders): { files: GraphFile[]; total: number } {
  const all = snapshot.texts.flatMap((text) => {
    const path =
      (text.paths.length > 1 ? text.paths.find((path) => asideOf(path) === 0) : undefined) ?? text.paths[0] ?? "";
    const language = likelyLanguage(path);
    return language && text.content.origin !== "minified" ? { path, language, text } : [];
  });
  const wordTotal = all.reduce((sum, { text }) => sum + text.content.wordTotal, 0);
  const depths = new Map(all.map(({ path }) => [path, path.split("/").length]));
  const deepest =
    wordTotal <= MAX_WORDS ? Infinity : (Int32Array.from(depths.values()).sort()[MIN_WEIGHED_FILES] ?? Infinity);
  const weighed = all
    .filter(({ path }) => (depths.get(path) ?? 0) <= deepest)
    .map((file) => ({ ...file, aside: Math.max(asideOf(file.path), +(file.text.content.origin !== "written")) }));
  // A project may be all examples, or lie in a folder that is named like one.
  const least = weighed.reduce((least, { aside }) => Math.min(least, aside), ASIDES.length);
  const files = weighed.map(({ aside, ...file }): GraphFile => ({ ...file, isAside: aside > least }));
  const byPath = (a: GraphFile, b: GraphFile) => (a.path < b.path ? -1 : 1);
  if (wordTotal <= MAX_WORDS) return { files: files.sort(byPath), total: all.length };

  // Shallow files whose module's name is widespread are the likeliest to be central.
  const fame = new Map<string, number>();
  const scoreOf = ({ path, language, isAside }: GraphFile) => {
    if (isAside) return -Number.MAX_VALUE;
    const name = modulesOf(language)?.nameOf(path) ?? stemOf(path);
    return (
      Math.log2(1 + remembered(fame, name, () => snapshot.frequency(identifierTerm(name) ?? 0))) -
      3 * (depths.get(path) ?? 0)
    );
  };
  let wordsLeft = wordTotal > HUGE_WORDS ? MIN_WORDS : MAX_WORDS;
  const chosen = files
    .map((file) => ({ file, score: scoreOf(file) }))
    .sort((a, b) => b.score - a.score || byPath(a.file, b.file))
    .flatMap(({ file }) => {
      wordsLeft -= file.text.content.wordTotal;
      return wordsLeft >= 0 ? file : [];
    });
  return { files: chosen.sort(byPath), total: all.length };
}

function asideOf(path: string): number {
  const at = ASIDES.findIndex((isAside) => isAside(path));
  return at === -1 ? 0 : ASIDES.length - at;
}
