import * as z from "zod/mini";
import type { Activity } from "./activity";

/** One conversation with a model, whichever client recorded it. It holds no text of the conversation. */
export interface Transcript {
  /** A subagent's transcript bears the run of the agent that started it. */
  run: string;
  turns: Turn[];
}

/** One request to the model. */
export interface Turn {
  /** The same in every transcript that repeats the turn, as a resumed one does. */
  id: string;
  timeMs: number;
  model: string;
  usage: TokenUsage;
  calls: TranscriptCall[];
}

/** Tokens as the provider counted them. None is in two fields. */
export interface TokenUsage {
  input: number;
  cacheRead: number;
  cacheWrite: number;
  hourCacheWrite: number;
  output: number;
}

export interface TranscriptCall {
  activity: Activity;
  isBooster: boolean;
  /** Of its arguments and its result. */
  characters: number;
}

/** Gives up, with no transcripts, as soon as it meets a working folder that is not wanted. */
export type TranscriptReader = (
  records: AsyncIterable<unknown> | Iterable<unknown>,
  isWanted: (folder: string) => boolean,
) => Promise<Transcript[]>;

export const tokenCount = z.catch(z.int().check(z.gte(0)), 0);

const MAX_DEPTH = 6;

/** The characters in a value's strings. An image's data, which costs few tokens, is left out. */
export function charactersIn(value: unknown, depth = 0): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null || depth === MAX_DEPTH) return 0;
  if ("type" in value && (value.type === "image" || value.type === "input_image")) return 0;
  return Object.values(value).reduce((sum: number, item) => sum + charactersIn(item, depth + 1), 0);
}
