import type { Snapshot, Text } from "../../index/snapshot";
import { fileTypeOf, likelyLanguage } from "../../languages/classify";
import { isExamplePath, isTestPath, isVendoredPath } from "../../workspace/path-roles";
import type { Features } from "../network";
import { PathTable } from "../path-table";
import type { Query } from "../query";

/** A kind of file that is rarely what a task is after, unless the task says so. */
interface Role {
  /** From 0 to 1. */
  penalty: number;
  path: Pick<RegExp, "test">;
  /** Matched against each of the query's words. */
  askedBy: RegExp;
}

const ROLES: readonly Role[] = [
  { penalty: 0.8, path: { test: isTestPath }, askedBy: /^(tests?|specs?|fixtures?|unittest)$/ },
  {
    penalty: 0.6,
    path: { test: isExamplePath },
    askedBy: /^(example|demo|sample|benchmark)s?$/,
  },
  { penalty: 0.5, path: { test: isVendoredPath }, askedBy: /^vendor/ },
  { penalty: 0.4, path: /(^|\/)_?(compat|legacy|deprecated|shims?)[/.]/i, askedBy: /^(compat|legacy|deprecat|shim)/ },
  {
    penalty: 0.3,
    path: { test: (path) => fileTypeOf(path)?.stubs?.test(path) ?? false },
    askedBy: /^(types?|typings?|stubs?)$/,
  },
  {
    penalty: 0.5,
    path: { test: (path) => fileTypeOf(path)?.content === "prose" },
    askedBy: /^(docs?|readme|changelog|guide|tutorial)$/,
  },
  {
    penalty: 1,
    path: { test: (path) => fileTypeOf(path)?.content === "bulk" || /[.-]lock\.\w+$|\.min\.\w+$/.test(path) },
    askedBy: /^(translations?|lockfile)$/,
  },
];

const NO_GRAMMAR = 0.3;
const OLD_VERSION = 0.5;
const BY_ORIGIN = { written: 0, generated: 0.7, minified: 2 };

/** Returns a function that tells how far a file stands from the project's own working code, from 0 up. */
export function roleScorer(snapshot: Snapshot, query: Query): (path: string, text: Text) => number {
  // A report mentions tests and examples in passing.
  const words = query.form === "report" ? [] : query.terms.map(({ text }) => text);
  const lifted = ROLES.filter(({ askedBy }) => words.some((word) => askedBy.test(word)));
  return (path, { content }) => {
    const { roles, oldVersion } = traitsOf(snapshot, path);
    let penalty = roles.length === 0 && content.symbolCount === 0 && !likelyLanguage(path) ? NO_GRAMMAR : 0;
    for (const role of roles) if (!lifted.includes(role)) penalty = Math.max(penalty, role.penalty);
    if (oldVersion && !words.includes(oldVersion)) penalty += OLD_VERSION;
    return penalty + BY_ORIGIN[content.origin];
  };
}

/** The same for a file whatever the query, which orders the matches of a pattern. */
export function pathPenalty(snapshot: Snapshot, path: string): number {
  const { origin = "generated" } = snapshot.files.get(path)?.content ?? {};
  const least = likelyLanguage(path) ? 0 : NO_GRAMMAR;
  return Math.max(least, ...traitsOf(snapshot, path).roles.map(({ penalty }) => penalty)) + BY_ORIGIN[origin];
}

/** Whether a query's first words ask for tests, examples or docs. */
export function askedRoles({ terms }: Query): Features {
  const opening = terms.slice(0, 2).map(({ text }) => text);
  const [tests, examples, , , , docs] = ROLES.map(({ askedBy }) => +opening.some((word) => askedBy.test(word)));
  return { asksTests: tests ?? 0, asksExamples: examples ?? 0, asksDocs: docs ?? 0 };
}

interface Traits {
  roles: Role[];
  oldVersion?: string;
}

const known = new WeakMap<Snapshot, Map<string, Traits>>();

function traitsOf(snapshot: Snapshot, path: string): Traits {
  const byPath = known.get(snapshot) ?? new Map<string, Traits>();
  known.set(snapshot, byPath);
  const traits = byPath.get(path) ?? {
    roles: ROLES.filter((role) => role.path.test(path)),
    oldVersion: oldVersionOf(snapshot, path),
  };
  byPath.set(path, traits);
  return traits;
}

/** `v1` for a file under `v1/` when the next version lies beside that folder, or the same file lies outside it. */
function oldVersionOf(snapshot: Snapshot, path: string): string | undefined {
  const [, before = "", number, after] = /^(.*\/)?v(\d+)\/(.*)$/.exec(path) ?? [];
  if (number === undefined) return undefined;
  const isSuperseded =
    snapshot.files.has(before + after) || PathTable.of(snapshot).hasFolder(`${before}v${Number(number) + 1}`);
  return isSuperseded ? `v${number}` : undefined;
}
