// Measures search quality: bun scripts/bench/search.ts DATA_FOLDER [--ablate]
import { ProjectIndex } from "../../src/index/project-index";
import { type Hit, search } from "../../src/search/search";
import { SIGNALS } from "../../src/search/weights";
import { type SearchCase, searchCorpora } from "./support/search-cases";

const LIMIT = 10;

/** Each wanted file earns once, at its first hit; a repeated file still takes up a rank. */
function ndcg(hits: readonly Hit[], { files }: SearchCase): number {
  const discount = (rank: number) => (rank === -1 ? 0 : 1 / Math.log2(rank + 2));
  const earned = files.reduce((sum, file) => sum + discount(hits.findIndex(({ path }) => path === file)), 0);
  return earned / files.reduce((sum, _, rank) => sum + discount(rank), 0);
}

function fileAmong(first: number) {
  return (hits: readonly Hit[], { files }: SearchCase) =>
    +[...new Set(hits.map(({ path }) => path))].slice(0, first).some((path) => files.includes(path));
}

function symbolFound(hits: readonly Hit[], { files, lines = [] }: SearchCase): number {
  return +hits.some(
    ({ path, symbol: { line } }) =>
      files.includes(path) && lines.some(({ start, end }) => start <= line && line <= end),
  );
}

const MEASURES = [
  { label: "queries NDCG", set: "queries", measure: ndcg },
  { label: "report first", set: "reports", measure: fileAmong(1) },
  { label: "report in 5", set: "reports", measure: fileAmong(5) },
  { label: "report symbol", set: "reports", measure: symbolFound },
  { label: "title in 5", set: "titles", measure: fileAmong(5) },
  { label: "title symbol", set: "titles", measure: symbolFound },
  { label: "message first", set: "messages", measure: fileAmong(1) },
  { label: "misspelt NDCG", set: "misspelt", measure: ndcg },
];

const [dataFolder, flag] = process.argv.slice(2);
if (!dataFolder) throw new Error("Give the folder that holds corpora.json, search.jsonl and issues.jsonl.");

const rows = new Map<string, number[][]>();
for (const { root, heldOut, cases } of searchCorpora(dataFolder)) {
  const index = new ProjectIndex(root);
  const { value: snapshot } = await index.read((snapshot) => snapshot);
  for (const without of [undefined, ...(flag === "--ablate" && heldOut ? SIGNALS : [])]) {
    for (const testCase of cases) {
      const hits = await search(snapshot, testCase.task, { limit: LIMIT, without });
      for (const row of without ? [`held out, no ${without}`] : ["all", heldOut ? "held out" : "fitted on"]) {
        const scores = rows.get(row) ?? MEASURES.map((): number[] => []);
        rows.set(row, scores);
        for (const [column, { set, measure }] of MEASURES.entries())
          if (set === testCase.set) scores[column]?.push(measure(hits, testCase));
      }
    }
  }
  await index.close();
}

const mean = (scores: number[]) => (scores.reduce((sum, score) => sum + score, 0) / scores.length).toFixed(3);
console.log(`| | ${MEASURES.map(({ label }) => label).join(" | ")} |`);
for (const [row, scores] of rows) console.log(`| ${row} | ${scores.map(mean).join(" | ")} |`);
for (const row of ["all", "held out"])
  console.log(
    `| cases: ${row} | ${rows
      .get(row)
      ?.map(({ length }) => length)
      .join(" | ")} |`,
  );
