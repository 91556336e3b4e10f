import type { Snapshot, Text } from "../../index/snapshot";
import { likelyLanguage } from "../../languages/classify";
import { isExamplePath, isTestPath, isVendoredPath } from "../../workspace/path-roles";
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
  { penalty: 0.3, path: /\.(d\.[cm]?ts|pyi)$/, askedBy: /^(types?|typings?|stubs?)$/ },
  { penalty: 0.5, path: /\.(mdx?|markdown|rst|adoc|txt)$/i, askedBy: /^(docs?|readme|changelog|guide|tutorial)$/ },
  {
    penalty: 1,
    path: /\.(pot?|xlf|lock|map|snap|svg|csv|log)$|[.-]lock\.\w+$|\.min\.\w+$|(^|\/)go\.sum$/i,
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
