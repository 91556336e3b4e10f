import { usableModel } from "../../embed/current-model";
import { fileTypeOf } from "../../languages/classify";
import type { FileType } from "../../languages/language";
import { textOfCells } from "../../syntax/cells";
import { blockOutline, outline } from "../../syntax/outline";
import { isLabel, type Outline } from "../../syntax/symbol";
import { lineStarts } from "../../text/lines";
import { packOutline } from "../store/packed-outline";
import { trigramSet } from "../trigrams";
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
  /** Documents other than blocks, keys and other labels. */
  symbolCount: number;
  outline: Uint8Array;
  trigrams: Uint8Array;
  /** Of the whole text. Empty without a model. */
  vector: Int8Array;
}

/** A larger file that is generated, or is data, styles or the like, is not worth an outline. Its text can still be found. */
const MAX_OUTLINED_DUMP_CHARACTERS = 128 * 1024;

/** How many distinct words make a text's vector. The start of a data file tells enough of its subject. */
const TOPIC_WORDS = 2000;
const PLAIN_TOPIC_WORDS = 40;

/** With `failure`, the text is not given to a parser again. */
export async function extract(job: Job, failure?: string): Promise<Extraction> {
  const type = fileTypeOf(job.path, job.text);
  const cells = type?.cells?.(job.text);
  const text = cells?.length ? textOfCells(cells) : job.text;
  const starts = lineStarts(text);
  const origin = originOf(text, starts.length);
  const parses = isWorthOutline(type, origin, text);
  const found: Outline = parses && !failure ? await outline(job.path, job.text) : { ...blockOutline(text), failure };
  const symbolCount = found.symbols.filter(({ kind }) => kind !== "block" && !isLabel(kind)).length;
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
    trigrams: trigramSet(job.text),
    ...counted,
  };
}

function isWorthOutline(type: FileType | undefined, origin: Origin, text: string): boolean {
  if (origin === "minified" || type?.content === "bulk") return false;
  return text.length <= MAX_OUTLINED_DUMP_CHARACTERS || (origin === "written" && !type?.outliner);
}
