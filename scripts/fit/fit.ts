// Makes the weights of the three fitted rankings again: bun scripts/fit/fit.ts [--data DATA_FOLDER] CLONE...
// Each is fitted on top of the one before. The data folder adds questions and bug reports to the commits.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { candidatePassages } from "../../src/context/candidate-passages";
import PASSAGE_NETWORK from "../../src/context/fitted-passages.json";
import TEST_NETWORK from "../../src/context/fitted-tests.json";
import { OpenFiles } from "../../src/context/open-files";
import { passageFeatures } from "../../src/context/passage-features";
import { likelySymbols, RANKED_FILES, ratePassages } from "../../src/context/rate-passages";
import { candidateTests } from "../../src/context/test-features";
import { ProjectIndex } from "../../src/index/project-index";
import type { Snapshot } from "../../src/index/snapshot";
import { fileFeatures } from "../../src/search/file-features";
import FILE_NETWORK from "../../src/search/fitted-files.json";
import type { Features, Network } from "../../src/search/network";
import { evidenceFor, rankFiles } from "../../src/search/rank-files";
import { shortlist } from "../../src/search/shortlist";
import { PROJECT_FOLDER } from "../assets/embed";
import { searchCorpora } from "../bench/support/search-cases";
import type { CommitTask } from "./commits";
import { pastSnapshots } from "./history-index";
import { linesOfSite } from "./sites";
import { type Example, exampleOf, type Training, train } from "./train";

const TASKS_PER_CLONE = 120;
const BUDGET_TOKENS = 3000;

/** Questions and reports are few beside the commits, so each counts this many times. */
const LABELLED_WEIGHT = 2;

type Labelled = [candidates: Features[], isRight: boolean[]];

const { values, positionals: clones } = parseArgs({ options: { data: { type: "string" } }, allowPositionals: true });
if (clones.length === 0) throw new Error("Name the git clones to fit on.");

async function fit(network: Network, file: string, training: Training, labelled: AsyncIterable<Labelled>) {
  const examples: Example[] = [];
  let features: string[] = [];
  for await (const [candidates, isRight] of labelled) {
    if (!isRight.includes(true)) continue;
    features = Object.keys(candidates[0] ?? {});
    examples.push(exampleOf(candidates, isRight));
  }
  Object.assign(network, train(features, examples, training));
  await Bun.write(join(PROJECT_FOLDER, file), `${JSON.stringify(network)}\n`);
  console.log(`${file}: ${features.length} features, fitted on ${examples.length} examples`);
}

async function* overCommits(label: (task: CommitTask, snapshot: Snapshot) => Promise<Labelled>) {
  for (const clone of clones) {
    for await (const [task, snapshot] of pastSnapshots(clone, TASKS_PER_CLONE)) yield await label(task, snapshot);
  }
}

async function labelFiles(snapshot: Snapshot, task: string, wanted: readonly string[]): Promise<Labelled> {
  const evidence = await evidenceFor(snapshot, task, { isThorough: true });
  const files = evidence.weights.fitted > 0 ? shortlist(evidence, RANKED_FILES) : [];
  return [fileFeatures(evidence, files), files.map(({ path }) => wanted.includes(path))];
}

async function* fileExamples(): AsyncGenerator<Labelled> {
  yield* overCommits(({ task, sites }, snapshot) =>
    labelFiles(
      snapshot,
      task,
      sites.map(({ path }) => path),
    ),
  );
  for (const { root, heldOut, cases } of values.data === undefined ? [] : searchCorpora(values.data)) {
    if (heldOut) continue;
    const index = new ProjectIndex(root);
    const { value: snapshot } = await index.read((snapshot) => snapshot);
    for (const { task, files } of cases)
      yield* Array<Labelled>(LABELLED_WEIGHT).fill(await labelFiles(snapshot, task, files));
    await index.close();
  }
}

async function passagesFor(task: string, snapshot: Snapshot) {
  const evidence = await evidenceFor(snapshot, task, { isThorough: true });
  const files = new OpenFiles(snapshot.root, snapshot);
  return {
    evidence,
    candidates: await candidatePassages(evidence, rankFiles(evidence, RANKED_FILES), files, BUDGET_TOKENS),
  };
}

async function labelPassages({ task, sites }: CommitTask, snapshot: Snapshot): Promise<Labelled> {
  const { evidence, candidates } = await passagesFor(task, snapshot);
  const isRight = candidates.map(({ passage: { startLine, endLine }, home: { file } }) =>
    sites.some(
      (site) =>
        site.path === file.path &&
        linesOfSite(site, file.lines).lines.some((line) => startLine <= line && line <= endLine),
    ),
  );
  return [await passageFeatures(evidence, task, candidates), isRight];
}

async function labelTests({ task, tests }: CommitTask, snapshot: Snapshot): Promise<Labelled> {
  if (tests.length === 0) return [[], []];
  const { evidence, candidates } = await passagesFor(task, snapshot);
  const found = candidateTests(evidence, likelySymbols(await ratePassages(evidence, task, candidates)));
  return [found.map(({ features }) => features), found.map(({ path }) => tests.includes(path))];
}

await fit(FILE_NETWORK, "src/search/fitted-files.json", { hiddenUnits: 24, epochs: 16, decay: 0.004 }, fileExamples());
await fit(
  PASSAGE_NETWORK,
  "src/context/fitted-passages.json",
  { hiddenUnits: 16, epochs: 12, decay: 0.003 },
  overCommits(labelPassages),
);
await fit(
  TEST_NETWORK,
  "src/context/fitted-tests.json",
  { hiddenUnits: 8, epochs: 16, decay: 0.003 },
  overCommits(labelTests),
);
