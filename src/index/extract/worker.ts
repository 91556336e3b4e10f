import { garbageCollector } from "../../base/garbage";
import { usableModel } from "../../embed/current-model";
import { shareRuntimeModule } from "../../syntax/runtime";
import { extract, type Job } from "./extract";
import type { Batch } from "./lane";

declare const self: Worker;

const COLLECT_AFTER_CHARACTERS = 5_000_000;
const doneWith = garbageCollector(COLLECT_AFTER_CHARACTERS);

async function answer(jobs: readonly Job[]): Promise<void> {
  const extractions = [];
  for (const job of jobs) extractions.push(await extract(job));
  self.postMessage(extractions);
  for (const { text } of jobs) doneWith(text.length);
}

/** Batches are answered in the order they came. An error ends the worker, and its lane deals with that. */
let queue = usableModel().then((model) => model?.loadAll());

self.onmessage = ({ data: { jobs, runtime } }: MessageEvent<Batch>) => {
  shareRuntimeModule(runtime);
  queue = queue.then(() => answer(jobs)).catch(reportError);
};
