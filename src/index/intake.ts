import type { Extraction } from "./extract/extract";
import type { FileRecord } from "./store/records";
import { SEGMENT_POSTINGS, SegmentBuilder } from "./store/segment-builder";
import type { Store } from "./store/store";

/** Work is committed at growing intervals: a search can use it, and an interrupted run loses little. */
const FIRST_COMMIT_MS = 1200;
const LONGEST_COMMIT_GAP_MS = 15_000;

/** Takes in files and the extractions of their texts, and commits them in segments. */
export class Intake {
  private records: FileRecord[] = [];
  private builder = new SegmentBuilder();
  /** For each text that is being extracted, the files that hold it. */
  private readonly awaited = new Map<string, FileRecord[]>();
  private readonly built = new Set<string>();
  private commitGapMs = FIRST_COMMIT_MS;
  private lastCommitMs = performance.now();

  constructor(private readonly store: Store) {}

  /** Returns whether the file's text is new, so that its extraction has to follow. */
  addFile(record: FileRecord): boolean {
    const key = record.content;
    if (key === null || this.store.contents.has(key) || this.built.has(key)) {
      this.records.push(record);
      return false;
    }
    const holders = this.awaited.get(key) ?? [];
    this.awaited.set(key, holders);
    return holders.push(record) === 1;
  }

  addExtraction(key: string, extraction: Extraction): void {
    this.builder.addExtraction(key, extraction);
    this.built.add(key);
    for (const record of this.awaited.get(key) ?? []) this.records.push(record);
    this.awaited.delete(key);
  }

  commitIfDue(): void {
    if (this.builder.postingCount >= SEGMENT_POSTINGS || performance.now() - this.lastCommitMs > this.commitGapMs)
      this.commit();
  }

  commit(): void {
    if (this.records.length === 0) return;
    this.store.commit({ files: this.records, segment: this.builder.isEmpty ? undefined : this.builder.build() });
    this.records = [];
    this.builder = new SegmentBuilder();
    this.built.clear();
    this.commitGapMs = Math.min(LONGEST_COMMIT_GAP_MS, this.commitGapMs * 2);
    this.lastCommitMs = performance.now();
  }
}
