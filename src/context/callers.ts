import type { Snapshot } from "../index/snapshot";
import { familyOf, type Site } from "../semantics/site";
import { shortName } from "../syntax/symbol";
import { splitLines } from "../text/lines";
import { isTestPath } from "../workspace/path-roles";
import { COMMENT_LINE } from "./passage-scan";

interface Callers {
  callers: { path: string; line: number }[];
  /** False when more files hold the name than were searched. */
  isComplete: boolean;
}

/** Names of several words, which a standard library is unlikely to have too. */
export const COMPOUND_NAME = /\b_*[A-Za-z][A-Za-z\d]*?(?:[a-z\d][A-Z]|_[A-Za-z])\w*/g;

const MAX_FILES = 4;
const MAX_PARSED_CHARACTERS = 48_000;

/** The lines outside tests that call a function, in a few of the files that hold its name. */
export async function callersOf(snapshot: Snapshot, site: Site): Promise<Callers> {
  const name = shortName(site.symbol);
  const isUnmistakable = name.match(COMPOUND_NAME)?.[0] === name && snapshot.definitions(name).length === 1;
  return isUnmistakable ? callsByName(snapshot, site, name) : resolvedCalls(snapshot, site, name);
}

/** Spares the resolver's parses, which take as long as all the rest of a reply. */
function callsByName(snapshot: Snapshot, site: Site, name: string): Callers {
  const call = new RegExp(`(?<![\\w$])${name}\\(`);
  const paths = [...new Set([site.path, ...snapshot.filesMentioning(name)])].filter(
    (path) => familyOf(path) === familyOf(site.path) && !isTestPath(path),
  );
  const callers = paths.slice(0, MAX_FILES).flatMap((path) =>
    splitLines(snapshot.readFile(path)?.text ?? "").flatMap((text, at) => {
      const isOwn = path === site.path && site.symbol.startLine <= at + 1 && at < site.symbol.endLine;
      return call.test(text) && !isOwn && !COMMENT_LINE.test(text) ? { path, line: at + 1 } : [];
    }),
  );
  return { callers, isComplete: paths.length <= MAX_FILES };
}

async function resolvedCalls(snapshot: Snapshot, site: Site, name: string): Promise<Callers> {
  const resolver = await (await import("../references/subject")).openResolver(snapshot);
  const { findUses } = await import("../references/find-uses");
  const { uses, unsearched } = findUses(resolver, name, resolver.catalog.entitiesAt(site), {
    maxFiles: MAX_FILES,
    maxParsedCharacters: MAX_PARSED_CHARACTERS,
    accepts: (path) => !isTestPath(path),
  });
  const sure = uses.filter(({ verdict, role }) => verdict === "sure" && role !== "import");
  const byLine = new Map(sure.map(({ path, line }) => [`${path}:${line}`, { path, line }]));
  return { callers: [...byLine.values()], isComplete: unsearched === 0 };
}
