import { usableModel } from "../../embed/current-model";
import type { Bag, Model } from "../../embed/model";
import { Topic } from "../../index/extract/topic";
import type { Snapshot } from "../../index/snapshot";
import { scanWords } from "../../terms/scan";
import { termAt } from "../../terms/term";
import type { Query } from "../query";

const MAX_WORDS = 200;

/** How near a query's meaning is to each text, and to any names, as cosines. */
export interface Meaning {
  texts: Float32Array;
  ofNames(names: readonly string[]): Promise<Float32Array>;
}

/** Undefined without a model, or when the model knows none of the words. */
export async function scoreMeaning(snapshot: Snapshot, query: Query): Promise<Meaning | undefined> {
  const model = await usableModel();
  if (!model) return undefined;
  const words = query.terms.filter(({ compound }) => !compound).toSorted((a, b) => b.weight - a.weight);
  const asked: Bag = new Map();
  for (const { text, weight } of words.slice(0, MAX_WORDS)) {
    for (const [row, share] of bagOf(model, text)) asked.set(row, (asked.get(row) ?? 0) + share * weight);
  }
  const [vector] = await model.embed([asked]);
  if (!vector || asked.size === 0) return undefined;
  return {
    texts: snapshot.cosines(model, vector),
    async ofNames(names) {
      const vectors = await model.embed(names.map((name) => bagOf(model, name)));
      return model.cosines(vector, new Int8Array(Bun.concatArrayBuffers(vectors)));
    },
  };
}

function bagOf(model: Model, text: string): Bag {
  const topic = new Topic(model);
  scanWords(text, 0, text.length, {
    word: (codes, start, end) => topic.add(termAt(codes, start, end), codes, start, end),
    compound() {},
  });
  return topic.bag();
}
