import type { Snapshot } from "../index/snapshot";
import { fileTypeOf } from "../languages/classify";
import { filesReached } from "../references/reach";
import { parseQuery } from "../search/query";
import { search } from "../search/search";
import { splitLines } from "../text/lines";
import { readRename } from "./rename-task";

/** How much of a project a task touches, as far as the index shows. */
export interface Reach {
  /** The files that the task or its caller names, with those inside named folders. */
  files: string[];
  /** Of the definitions that the task names, the one that most files mention. */
  symbol?: { name: string; path: string; usingFiles: number };
  /** The name that it renames, where no one definition accounts for it: the files that hold it, and the schemas among them. */
  word?: { text: string; holders: number; schemas: number };
  /** The code that search ranks best for it. */
  likelyCode?: string;
}

const MAX_NAMES = 20;
/** A name with more definitions than this, such as `get`, does not say which one is meant. */
const MAX_DEFINITIONS = 3;
const LIKELY_HITS = 3;
/** Far past any threshold, so that counting on would change nothing. */
const MAX_HOLDERS = 200;

/** `givenPaths` are relative to the root. One that matches nothing is a file yet to be made. */
export async function reachOf(snapshot: Snapshot, task: string, givenPaths: readonly string[]): Promise<Reach> {
  const { names, paths } = parseQuery(task);
  const { name: renamed, call } = readRename(task) ?? {};
  const indexed = [...snapshot.files.keys()];
  const given = givenPaths.flatMap((given) => {
    const inside = indexed.filter((path) => given === "" || path.startsWith(`${given}/`));
    return inside.length > 0 ? inside : [given];
  });
  const named = paths.slice(0, MAX_NAMES).flatMap((mention) => {
    const matches = indexed.filter(
      (path) => `/${path}`.endsWith(`/${mention.path}`) || mention.path.endsWith(`/${path}`),
    );
    return matches.length === 1 ? matches : [];
  });
  const symbols = names
    .filter(({ name }) => !isSentenceOpening(name, task) && name !== call?.newName)
    .filter(({ name }) => !names.some(({ qualifiers }) => qualifiers.includes(name)))
    .slice(0, MAX_NAMES)
    .flatMap(({ name }) => {
      const definitions = snapshot.definitions(name).filter(({ symbol }) => symbol.kind !== "section");
      const [first] = definitions;
      if (!first || definitions.length > MAX_DEFINITIONS) return [];
      return { name, path: first.path, mentions: snapshot.filesMentioning(name).length };
    });
  const [widest] = symbols.sort((a, b) => b.mentions - a.mentions);
  const symbol = widest && {
    name: widest.name,
    path: widest.path,
    usingFiles: await filesReached(snapshot, widest.name),
  };
  const word = renamed === undefined ? undefined : holdersOf(snapshot, renamed);
  return {
    files: [...new Set([...given, ...named])],
    symbol,
    word: renamed === symbol?.name && !word?.schemas ? undefined : word,
    likelyCode: await likelyCodeOf(snapshot, task),
  };
}

function holdersOf(snapshot: Snapshot, text: string): Reach["word"] {
  const paths = snapshot
    .filesMentioning(text)
    .values()
    .filter((path) => snapshot.readFile(path)?.text.toLowerCase().includes(text.toLowerCase()))
    .take(MAX_HOLDERS)
    .toArray();
  return { text, holders: paths.length, schemas: paths.filter((path) => fileTypeOf(path)?.isSchema).length };
}

async function likelyCodeOf(snapshot: Snapshot, task: string): Promise<string> {
  return (await search(snapshot, task, { limit: LIKELY_HITS }))
    .flatMap(({ path, symbol }) =>
      splitLines(snapshot.readFile(path)?.text ?? "").slice(symbol.startLine - 1, symbol.endLine),
    )
    .join("\n");
}

/** "Add a flag" is not about a class named Add. */
function isSentenceOpening(name: string, task: string): boolean {
  return /^\p{Lu}\p{Ll}+$/u.test(name) && task.trimStart().startsWith(`${name} `);
}
