import { folderOf, sharedFolders, stemOf } from "../languages/modules";
import type { Resolver } from "../semantics/resolver";
import { familyOf, isDefinition, type Site } from "../semantics/site";
import { shortName } from "../syntax/symbol";
import { isTestPath } from "../workspace/path-roles";
import { findUses } from "./find-uses";
import { indirectUses } from "./indirect";

const MAX_SYMBOLS = 30;
const MAX_FILES_EACH = 60;
/** For all the symbols together. */
const MAX_PARSED_CHARACTERS = 600_000;

/** What a test's name adds to that of the file that it tests. */
const TEST_AFFIX = /^test[_-]?|[._-]?(?:tests?|specs?)$/gi;
const SUPPORT = /(?:^|[/._-])(?:conftest|__init__|helpers?|support|fixtures?|testdata|mocks?)[/.]/i;

/** Helpers and data lie among the tests, and cannot be run. */
export function isRunnableTest(path: string): boolean {
  return isTestPath(path) && (!SUPPORT.test(path) || /^test_|[._](?:test|spec)$/.test(stemOf(path)));
}

/**
 * The test files that reach some changed symbols, the likeliest first: those that are named after a changed file, those
 * that use a symbol, and those that use its callers. What few tests use says more than what many do.
 */
export function testsReaching(resolver: Resolver, paths: readonly string[], changed: readonly Site[]): string[] {
  const { catalog } = resolver;
  const scores = new Map<string, number>();
  const credit = (tests: Iterable<string>, worth: number) => {
    const distinct = new Set(tests);
    for (const test of distinct) scores.set(test, (scores.get(test) ?? 0) + worth / Math.sqrt(distinct.size));
  };
  const byStem = Map.groupBy(
    [...catalog.snapshot.files.keys()].filter((path) => isTestPath(path) && familyOf(path) !== undefined),
    testedStemOf,
  );
  const namesakesOf = (path: string) => {
    const all = (byStem.get(testedStemOf(path)) ?? []).filter((test) => familyOf(test) === familyOf(path));
    const likeness = (test: string) => sharedFolders(test, path) + sharedFolders(reversed(test), reversed(path));
    const best = Math.max(...all.map(likeness));
    return all.filter((test) => likeness(test) === best);
  };
  for (const path of paths) credit(namesakesOf(path), 2);

  const sites = changed.filter(({ symbol }) => isDefinition(symbol)).slice(0, MAX_SYMBOLS);
  const maxParsedCharacters = MAX_PARSED_CHARACTERS / Math.max(2, sites.length) / 2;
  for (const site of sites) {
    const entities = catalog.entitiesAt(site);
    if (entities.length === 0) continue;
    const { uses } = findUses(resolver, shortName(site.symbol), entities, {
      maxFiles: MAX_FILES_EACH,
      maxParsedCharacters,
    });
    const direct = uses.filter(({ path, verdict }) => isTestPath(path) && verdict !== "unsure").map(({ path }) => path);
    credit(direct, 1);
    if (direct.length > 0) continue;
    const above = indirectUses(resolver, [site], uses, {
      maxDepth: 5,
      maxCallers: 20,
      maxFilesEach: MAX_FILES_EACH,
      maxParsedCharacters,
      stopsAtTests: true,
    }).uses;
    credit(above.map(({ path }) => path).filter(isTestPath), 0.5);
    const callers = new Set(
      [...uses, ...above]
        .filter(({ verdict, role }) => verdict !== "unsure" && role !== "import")
        .map(({ path }) => path),
    );
    credit([...callers].flatMap(namesakesOf), 0.3);
  }
  return [...scores.keys()]
    .filter(isRunnableTest)
    .sort((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0) || (a < b ? -1 : 1));
}

function testedStemOf(path: string): string {
  return stemOf(path).replace(TEST_AFFIX, "").toLowerCase().replace(/[_-]/g, "");
}

/** Its folders from the inside out. */
function reversed(path: string): string {
  return `${folderOf(path).split("/").reverse().join("/")}/`;
}
