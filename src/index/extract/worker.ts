import { extract, type Job } from "./extract";

declare const self: Worker;

/** Batches are answered in the order they came. An error ends the worker, and its lane deals with that. */
let queue = Promise.resolve();

self.onmessage = ({ data: jobs }: MessageEvent<Job[]>) => {
  queue = queue
    .then(async () => {
      const extractions = [];
      for (const job of jobs) extractions.push(await extract(job));
      self.postMessage(extractions);
    })
    .catch(reportError);
};
