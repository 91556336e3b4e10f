import { BlockReader } from "./blocks";
import type { Content, Segment } from "./records";
import { SEGMENT_POSTINGS, SegmentBuilder } from "./segment-builder";
import type { Store } from "./store";

/** Segments whose sizes are within this factor are merged when there are this many, so a posting is rarely copied. */
const TIER = 6;
const SMALLEST_TIER_POSTINGS = 4000;

/** Contents that no file holds any more are kept until they outweigh both this and half of those in use. */
const SPARE_DOCUMENTS = 20_000;

/** Does the next merge that is due, and returns whether there was one. */
export function compactOnce(store: Store): boolean {
  const inUse = new Set([...store.files.values()].map(({ content }) => content));
  const contents = [...store.contents.values()];
  const spare = contents.filter(({ key }) => !inUse.has(key));
  const spareDocuments = documentTotal(spare);
  if (spareDocuments > Math.max(SPARE_DOCUMENTS, (documentTotal(contents) - spareDocuments) / 2)) {
    const [[id] = []] = [...Map.groupBy(spare, ({ segment }) => segment)].sort(
      (a, b) => documentTotal(b[1]) - documentTotal(a[1]),
    );
    const wasteful = [...store.segments.values()].filter((segment) => segment.id === id);
    merge(
      store,
      wasteful,
      contents.filter(({ key }) => inUse.has(key)),
    );
    return wasteful.length > 0;
  }
  const small = [...store.segments.values()].filter(({ postingCount }) => postingCount < SEGMENT_POSTINGS / TIER);
  const crowded = [...Map.groupBy(small, tierOf).values()].find((tier) => tier.length >= TIER);
  if (crowded) merge(store, crowded.slice(0, TIER), contents);
  return crowded !== undefined;
}

function tierOf({ postingCount }: Segment): number {
  return Math.floor(Math.log(Math.max(1, postingCount / SMALLEST_TIER_POSTINGS)) / Math.log(TIER));
}

function documentTotal(contents: readonly Content[]): number {
  return contents.reduce((sum, { documentCount }) => sum + documentCount, 0);
}

/** Replaces the segments with one that holds those of their contents that are to be `kept`. */
function merge(store: Store, segments: readonly Segment[], kept: readonly Content[]): void {
  const builder = new SegmentBuilder();
  for (const segment of segments) {
    const renumbered = new Int32Array(segment.documents.length).fill(-1);
    const own = kept
      .filter((content) => content.segment === segment.id)
      .sort((a, b) => a.firstDocument - b.firstDocument);
    const vectors = store.vectors(segment);
    const dimensions = vectors.length / segment.contentCount;
    for (const content of own) {
      const { place, firstDocument, documentCount } = content;
      const documents = segment.documents.subarray(firstDocument, firstDocument + documentCount);
      const first = builder.addContent(
        content,
        documents,
        vectors.subarray(place * dimensions, (place + 1) * dimensions),
      );
      for (let number = 0; number < documentCount; number++) renumbered[firstDocument + number] = first + number;
    }
    for (let block = 0; block < segment.lastTerms.length && own.length > 0; block++) {
      const reader = new BlockReader(store.block(segment.firstBlock + block));
      while (reader.nextList()) {
        while (reader.nextPosting()) {
          const document = renumbered[reader.document] ?? -1;
          if (document !== -1) builder.addPosting(reader.term, document, reader.occurrence);
        }
      }
    }
  }
  store.commit({ segment: builder.isEmpty ? undefined : builder.build(), droppedSegments: segments });
}
