import { availableParallelism } from "node:os";
import { compileRuntime } from "../../syntax/runtime";
import type { Extraction, Job } from "./extract";

/** What a worker is sent. */
export interface Batch {
  jobs: readonly Job[];
  runtime: WebAssembly.Module;
}

/** Extracts batches of texts, one after another. */
export interface Lane {
  run(jobs: readonly Job[]): Promise<Extraction[]>;
  close(): void;
}

/** Beyond this the one thread that reads and stores is the limit, and each worker costs memory. */
const MAX_WORKERS = 8;

/** Well past the parser's own limit: only a grammar that spins without reporting progress reaches it. */
const BATCH_TIMEOUT_MS = 30_000;

/** In the executable, a worker's path is relative to the entry point's folder. */
const WORKER_PATH = Bun.isStandaloneExecutable ? "./index/extract/worker.ts" : `${import.meta.dir}/worker.ts`;

/** For a few files, which take less time than a worker needs to start. */
export const THIS_THREAD: Lane = {
  async run(jobs) {
    const extractions = [];
    for (const job of jobs) extractions.push(await extractHere(job));
    return extractions;
  },
  close() {},
};

/** A lane for each core. Each starts its worker when it is first given work, even an empty batch. Close them together. */
export function workerLanes(): Lane[] {
  let runtime: WebAssembly.Module | undefined;
  const sharedRuntime = () => {
    runtime ??= compileRuntime();
    return runtime;
  };
  return Array.from({ length: Math.min(MAX_WORKERS, availableParallelism()) }, () => workerLane(sharedRuntime));
}

/** A file that kills its worker is found by retrying each file of the batch alone, and is kept as plain text. */
export function workerLane(firstRuntime: () => WebAssembly.Module, workerPath = WORKER_PATH): Lane {
  let thread: Thread | undefined;
  let isClosed = false;
  let retries: Promise<unknown> = Promise.resolve();
  const send = (jobs: readonly Job[]) => {
    if (!thread?.isAlive) thread = new Thread(workerPath, thread ? compileRuntime() : firstRuntime());
    return thread.run(jobs);
  };
  const retry = async (jobs: readonly Job[]) => {
    const extractions = [];
    for (const job of jobs) {
      if (isClosed) break;
      extractions.push((await send([job]))?.[0] ?? (await extractHere(job, "its parser hung or crashed")));
    }
    return isClosed ? [] : extractions;
  };
  return {
    async run(jobs) {
      // While one batch is retried no other is sent, or its files could be blamed for another's fault.
      await retries;
      const whole = isClosed ? [] : await send(jobs);
      if (whole) return whole;
      const retried = retries.then(() => retry(jobs));
      retries = retried;
      return retried;
    },
    close() {
      isClosed = true;
      thread?.end();
    },
  };
}

async function extractHere(job: Job, failure?: string): Promise<Extraction> {
  return (await import("./extract")).extract(job, failure);
}

/** One worker and the batches that it has been given. */
class Thread {
  isAlive = true;
  private readonly worker: Worker;
  private readonly waiting: ((extractions: Extraction[] | undefined) => void)[] = [];
  private watchdog?: Timer;

  constructor(
    workerPath: string,
    private readonly runtime: WebAssembly.Module,
  ) {
    this.worker = new Worker(workerPath);
    this.worker.onmessage = ({ data }: MessageEvent<Extraction[]>) => {
      this.waiting.shift()?.(data);
      this.restartWatchdog();
    };
    this.worker.onerror = () => this.end();
    this.worker.addEventListener("close", () => this.end());
  }

  /** Undefined when the worker died first. */
  run(jobs: readonly Job[]): Promise<Extraction[] | undefined> {
    return new Promise((resolve) => {
      if (this.waiting.push(resolve) === 1) this.restartWatchdog();
      this.worker.postMessage({ jobs, runtime: this.runtime } satisfies Batch);
    });
  }

  end(): void {
    this.isAlive = false;
    clearTimeout(this.watchdog);
    this.worker.terminate();
    for (const resolve of this.waiting.splice(0)) resolve(undefined);
  }

  private restartWatchdog(): void {
    clearTimeout(this.watchdog);
    if (this.waiting.length > 0) this.watchdog = setTimeout(() => this.end(), BATCH_TIMEOUT_MS);
  }
}
