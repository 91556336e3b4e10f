import { availableParallelism } from "node:os";
import { type Extraction, extract, type Job } from "./extract";

/** Beyond this the one thread that reads and stores is the limit, and each worker costs memory. */
const MAX_WORKERS = 8;

/** Well past the parser's own limit: only a grammar that spins without reporting progress reaches it. */
const BATCH_TIMEOUT_MS = 30_000;

/** In the executable, a worker's path is relative to the entry point's folder. */
const WORKER_PATH = Bun.isStandaloneExecutable ? "./index/extract/worker.ts" : `${import.meta.dir}/worker.ts`;

/** One worker thread and the batches that it has been given. */
class Lane {
  readonly waiting: ((extractions: Extraction[] | undefined) => void)[] = [];
  closed = false;
  private readonly worker: Worker;
  private watchdog?: Timer;

  constructor(workerPath: string) {
    this.worker = new Worker(workerPath);
    this.worker.onmessage = ({ data }: MessageEvent<Extraction[]>) => {
      this.waiting.shift()?.(data);
      this.restartWatchdog();
    };
    this.worker.onerror = () => this.close();
    this.worker.addEventListener("close", () => this.close());
  }

  /** Undefined when the worker died first. */
  run(jobs: readonly Job[]): Promise<Extraction[] | undefined> {
    return new Promise((resolve) => {
      if (this.waiting.push(resolve) === 1) this.restartWatchdog();
      this.worker.postMessage(jobs);
    });
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.watchdog);
    this.worker.terminate();
    for (const resolve of this.waiting.splice(0)) resolve(undefined);
  }

  private restartWatchdog(): void {
    clearTimeout(this.watchdog);
    if (this.waiting.length > 0) this.watchdog = setTimeout(() => this.close(), BATCH_TIMEOUT_MS);
  }
}

/** Extracts on worker threads, which start as work arrives and end with the pool. */
export class Pool {
  readonly size = Math.min(MAX_WORKERS, availableParallelism());
  private lanes: Lane[] = [];
  private closed = false;

  constructor(private readonly workerPath = WORKER_PATH) {}

  /** A file that kills its worker is found by retrying each file of the batch alone, and is kept as plain text. */
  async run(jobs: readonly Job[]): Promise<Extraction[]> {
    const whole = await this.freestLane().run(jobs);
    if (whole) return whole;
    const extractions = [];
    for (const job of this.closed ? [] : jobs) {
      const lane = new Lane(this.workerPath);
      extractions.push((await lane.run([job]))?.[0] ?? (await extract(job, "its parser hung or crashed")));
      lane.close();
    }
    return extractions;
  }

  close(): void {
    this.closed = true;
    for (const lane of this.lanes) lane.close();
  }

  private freestLane(): Lane {
    this.lanes = this.lanes.filter((lane) => !lane.closed).sort((a, b) => a.waiting.length - b.waiting.length);
    const [freest] = this.lanes;
    if (freest && (freest.waiting.length === 0 || this.lanes.length === this.size)) return freest;
    const lane = new Lane(this.workerPath);
    this.lanes.push(lane);
    return lane;
  }
}
