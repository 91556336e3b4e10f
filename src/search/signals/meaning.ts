import { usableModel } from "../../embed/current-model";
import type { Bag, Model } from "../../embed/model";
import { Topic } from "../../index/extract/topic";
import type { Snapshot } from "../../index/snapshot";
import { scanWords } from "../../terms/scan";
import type { Query } from "../query";

const MAX_WORDS = 200;

/** How near a query's meaning is to each text, and to any names, as cosines. */
export interface Similarity {
  texts: Float32Array;
  ofNames(names: readonly string[]): Promise<Float32Array>;
}

/** Undefined without a model, or when the model knows none of the words. */
export async function scoreMeaning(snapshot: Snapshot, query: Query): Promise<Similarity | undefined> {
  const model = await usableModel();
  if (!model) return undefined;
  const words = query.terms.filter(({ compound }) => !compound).toSorted((a, b) => b.weight - a.weight);
  const bags = words.slice(0, MAX_WORDS).map(({ text, weight }) => bagOf(model, text, weight));
  const asked = { rows: bags.flatMap(({ rows }) => rows), weights: bags.flatMap(({ weights }) => weights) };
  const [vector] = await model.embed([asked]);
  if (!vector || asked.rows.length === 0) return undefined;
  return {
    texts: snapshot.cosines(model, vector),
    async ofNames(names) {
      const vectors = await model.embed(names.map((name) => bagOf(model, name)));
      return model.cosines(vector, new Int8Array(Bun.concatArrayBuffers(vectors)));
    },
  };
}

function bagOf(model: Model, text: string, weight = 1): Bag {
  const topic = new Topic(model);
  topic.add(scanWords(text));
  return topic.bag(weight);
}
