import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { splitLines } from "../../../src/text/lines";
import { listFiles } from "../../../src/workspace/files/file-tree";
import { isTestPath } from "../../../src/workspace/path-roles";
import { type Corpus, corpusFolder, type Issue, readCorpora, readRows, spread } from "./labelled-data";
import { BENCH_CACHE } from "./packages";

/** A task, the files that a good search finds, and where it is known, the lines that a hit's symbol should start in. */
export interface SearchCase {
  set: "queries" | "reports" | "titles" | "messages" | "misspelt";
  task: string;
  files: string[];
  lines?: { start: number; end: number }[];
}

export interface SearchCorpus {
  name: string;
  /** A copy that may be indexed. */
  root: string;
  /** The weights were fitted on the others. */
  heldOut: boolean;
  cases: SearchCase[];
}

interface LabelledQuery {
  corpus: string;
  query: string;
  category: string;
  relevant: string[];
  secondary: string[];
}

const MESSAGES_PER_CORPUS = 8;
const THROWN = /\b(?:raise|throw|panic|Errorf|errors\.New)\b[^"'\n]*(["'])([A-Za-z](?:(?!\1)[^\\\n]){24,})\1/;
const PLACEHOLDER = /%[a-z]|%\(\w+\)[a-z]|[#$]?\{[^}]*\}/g;

export function* searchCorpora(dataFolder: string): Generator<SearchCorpus> {
  const queries = Map.groupBy(readRows<LabelledQuery>(dataFolder, "search.jsonl"), ({ corpus }) => corpus);
  const issues = Map.groupBy(readRows<Issue>(dataFolder, "issues.jsonl"), ({ corpus }) => corpus);
  const queried = [...queries.keys()].sort();
  for (const [name, corpus] of Object.entries(readCorpora(dataFolder))) {
    const root = workingCopy(name, corpus);
    const cases = [
      ...(queries.get(name) ?? []).flatMap(queryCases),
      ...(issues.get(name) ?? []).flatMap(issueCases),
      ...messageCases(root),
    ];
    yield {
      name,
      root,
      heldOut: queries.has(name) ? queried.indexOf(name) % 2 === 1 : corpus.package !== "django",
      cases,
    };
  }
}

function workingCopy(name: string, corpus: Corpus): string {
  const root = join(BENCH_CACHE, "search", name);
  if (!existsSync(root)) cpSync(corpusFolder(corpus), root, { recursive: true, verbatimSymlinks: true });
  return root;
}

function queryCases({ query, category, relevant, secondary }: LabelledQuery): SearchCase[] {
  const files = [...new Set([...relevant, ...secondary])];
  const misspelt = query.replace(/([a-z]{3})[a-z]([a-z]{2})/, "$1$2");
  const cases: SearchCase[] = [{ set: "queries", task: query, files }];
  return category === "symbol" && misspelt !== query ? [...cases, { set: "misspelt", task: misspelt, files }] : cases;
}

function issueCases({ title, text, file, symbols }: Issue): SearchCase[] {
  return [
    { set: "reports", task: `${title}\n${text}`, files: [file], lines: symbols },
    { set: "titles", task: title, files: [file], lines: symbols },
  ];
}

/** Messages that the code throws in one place only, as a user would paste them: with values for their placeholders. */
function messageCases(root: string): SearchCase[] {
  const thrown = listFiles(root)
    .filter((path) => !isTestPath(path) && /\.(py|[jt]s|go|php|rb|rs|h|hpp)$/.test(path))
    .flatMap((path) =>
      splitLines(readFileSync(join(root, path), "utf8")).flatMap((line) => {
        const message = THROWN.exec(line)?.[2];
        return message ? { path, message } : [];
      }),
    );
  const unique = [...Map.groupBy(thrown, ({ message }) => message).values()].filter((same) => same.length === 1).flat();
  return spread(unique, MESSAGES_PER_CORPUS).map(({ path, message }) => ({
    set: "messages",
    task: `Error: ${message.replace(PLACEHOLDER, "order_total")}`,
    files: [path],
  }));
}
