import { usableModel } from "../../embed/current-model";
import { blockOutline, outline } from "../../syntax/outline";
import type { Outline } from "../../syntax/symbol";
import { lineStarts } from "../../text/lines";
import { packOutline } from "../store/packed-outline";
import { type Documents, documentsOf } from "./documents";
import { type Origin, originOf } from "./origin";
import { Topic } from "./topic";

export interface Job {
  path: string;
  text: string;
}

/** Everything that the index keeps of one text. */
export interface Extraction extends Documents {
  origin: Origin;
  failure?: string;
  /** Documents other than blocks. */
  symbolCount: number;
  outline: Uint8Array;
  /** Of the whole text. Empty without a model. */
  vector: Int8Array;
}

/** A generated file larger than this is not worth a parse. Its text can still be found. */
const MAX_PARSED_GENERATED_CHARACTERS = 128 * 1024;

/** How many distinct words make a text's vector. The start of a data file tells enough of its subject. */
const TOPIC_WORDS = 2000;
const PLAIN_TOPIC_WORDS = 40;

/** With `failure`, the text is not given to a parser again. */
export async function extract({ path, text }: Job, failure?: string): Promise<Extraction> {
  const starts = lineStarts(text);
  const origin = originOf(text, starts.length);
  const parses = origin === "written" || (origin === "generated" && text.length <= MAX_PARSED_GENERATED_CHARACTERS);
  const found: Outline = parses && !failure ? await outline(path, text) : { ...blockOutline(text), failure };
  const symbolCount = found.symbols.filter(({ kind }) => kind !== "block").length;
  const model = await usableModel();
  const topic = model && new Topic(model, symbolCount > 0 ? TOPIC_WORDS : PLAIN_TOPIC_WORDS);
  const counted = documentsOf(text, starts, found.symbols, topic);
  const [vector = new Int8Array()] = (topic && (await model.embed([topic.bag()]))) ?? [];
  return {
    origin,
    failure: found.failure,
    symbolCount,
    vector,
    outline: packOutline(found.symbols),
    ...counted,
  };
}
