import type { Extraction, Job } from "./extract/extract";
import type { Pool } from "./extract/pool";
import { SEGMENT_POSTINGS } from "./store/compaction";
import type { FileRecord } from "./store/records";
import { SegmentBuilder } from "./store/segment-builder";
import type { Store } from "./store/store";

/** Text goes to a worker in batches of about this size. An update smaller than one batch starts no worker. */
const BATCH_CHARACTERS = 192 * 1024;
const BATCHES_PER_WORKER = 4;

/** Work is committed at growing intervals: a search can use it, and an interrupted run loses little. */
const FIRST_COMMIT_MS = 4000;
const LONGEST_COMMIT_GAP_MS = 15_000;

/** Takes in files, has the texts that the index lacks extracted, and commits the results in segments. */
export class Intake {
  /** How many texts were extracted. */
  parsed = 0;
  private records: FileRecord[] = [];
  private builder = new SegmentBuilder();
  /** For each text that is being extracted, the files that hold it. */
  private readonly awaited = new Map<string, FileRecord[]>();
  private readonly built = new Set<string>();
  private batch: (Job & { key: string })[] = [];
  private batchCharacters = 0;
  private readonly underWay = new Set<Promise<void>>();
  private pool?: Pool;
  private commitGapMs = FIRST_COMMIT_MS;
  private lastCommitMs = performance.now();

  constructor(private readonly store: Store) {}

  /** Waits while the workers have enough to do. */
  async add(record: FileRecord, text?: string): Promise<void> {
    const key = record.content;
    if (key === null || text === undefined || this.store.contents.has(key) || this.built.has(key)) {
      this.records.push(record);
    } else if (this.awaited.has(key)) {
      this.awaited.get(key)?.push(record);
    } else {
      this.awaited.set(key, [record]);
      this.batch.push({ key, path: record.path, text });
      this.batchCharacters += text.length;
      if (this.batchCharacters >= BATCH_CHARACTERS) {
        this.pool ??= new (await import("./extract/pool")).Pool();
        this.dispatch();
        if (this.underWay.size >= this.pool.size * BATCHES_PER_WORKER) await Promise.race(this.underWay);
      }
    }
    if (this.builder.postingCount >= SEGMENT_POSTINGS || performance.now() - this.lastCommitMs > this.commitGapMs)
      this.commit();
  }

  async finish(): Promise<void> {
    if (this.batch.length > 0) this.dispatch();
    await Promise.all(this.underWay);
    this.pool?.close();
    this.commit();
  }

  abandon(): void {
    this.pool?.close();
  }

  private dispatch(): void {
    const batch = this.batch;
    this.batch = [];
    this.batchCharacters = 0;
    const work = (this.pool?.run(batch) ?? extractHere(batch)).then((extractions) => {
      for (const [number, extraction] of extractions.entries()) this.receive(batch[number]?.key ?? "", extraction);
      this.underWay.delete(work);
    });
    this.underWay.add(work);
  }

  private receive(key: string, extraction: Extraction): void {
    this.parsed++;
    this.builder.addExtraction(key, extraction);
    this.built.add(key);
    for (const record of this.awaited.get(key) ?? []) this.records.push(record);
    this.awaited.delete(key);
  }

  private commit(): void {
    if (this.records.length > 0) {
      this.store.commit({ files: this.records, segment: this.builder.isEmpty ? undefined : this.builder.build() });
    }
    this.records = [];
    this.builder = new SegmentBuilder();
    this.built.clear();
    this.commitGapMs = Math.min(LONGEST_COMMIT_GAP_MS, this.commitGapMs * 1.5);
    this.lastCommitMs = performance.now();
  }
}

async function extractHere(jobs: readonly Job[]): Promise<Extraction[]> {
  const { extract } = await import("./extract/extract");
  const extractions = [];
  for (const job of jobs) extractions.push(await extract(job));
  return extractions;
}
