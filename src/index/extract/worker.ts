import { garbageCollector } from "../../text/garbage";
import { extract, type Job } from "./extract";

declare const self: Worker;

const COLLECT_AFTER_CHARACTERS = 3_000_000;
const doneWith = garbageCollector(COLLECT_AFTER_CHARACTERS);

async function answer(jobs: readonly Job[]): Promise<void> {
  const extractions = [];
  for (const job of jobs) extractions.push(await extract(job));
  self.postMessage(extractions);
  for (const { text } of jobs) doneWith(text.length);
}

/** Batches are answered in the order they came. An error ends the worker, and its lane deals with that. */
let queue = Promise.resolve();

self.onmessage = ({ data: jobs }: MessageEvent<Job[]>) => {
  queue = queue.then(() => answer(jobs)).catch(reportError);
};
