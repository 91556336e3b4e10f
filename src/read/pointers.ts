import { type OutlinedFile, textOf } from "../reply/excerpt";
import type { PathMention } from "../search/mentions";
import type { Query } from "../search/query";
import { shortName } from "../syntax/symbol";
import type { LineRange } from "../text/lines";
import type { Passage } from "./passages";

const MAX_POINTERS = 30;
const MIN_MESSAGE_WORDS = 3;
const MAX_MESSAGE_PLACES = 4;
const MIN_SENTENCE_WORDS = 4;

/** Gives, from 0 to 1, how directly a task points at a passage: by a stack frame, or by quoting its text. */
export function pointerMatcher(file: OutlinedFile, query: Query): (passage: Passage) => number {
  const messages = query.messages.slice(0, MAX_POINTERS).filter((message) => isTelling(file, message));
  const frames = query.paths
    .filter(({ path, line }) => line !== undefined && isSameFile(path, file.path))
    .slice(0, MAX_POINTERS)
    .map((frame) => ({ weight: frame.weight, places: placesOf(file, frame) }));

  return (passage) => {
    const text = textOf(file, passage);
    if (!passage.isDoc && messages.some((message) => text.includes(message))) return 1;
    const touches = ({ startLine, endLine }: LineRange) => startLine <= passage.endLine && passage.startLine <= endLine;
    return Math.max(0, ...frames.filter(({ places }) => places.some(touches)).map(({ weight }) => weight));
  };
}

/** Whether the whole task is a sentence that stands in the passages, as a pasted message does. */
export function holdsSentence(file: OutlinedFile, passages: readonly Passage[], task: string): boolean {
  const sentence = task.trim();
  if (sentence.split(" ", MIN_SENTENCE_WORDS).length < MIN_SENTENCE_WORDS) return false;
  return passages.some((passage) => textOf(file, passage).includes(sentence));
}

/** A phrase that is short, or stands all over the file, points at no place. */
function isTelling({ lines }: OutlinedFile, message: string): boolean {
  const isLong = message.split(" ").length >= MIN_MESSAGE_WORDS;
  return isLong && lines.filter((line) => line.includes(message)).length <= MAX_MESSAGE_PLACES;
}

/** A trace from another version of the file has the wrong lines, but mostly the right names. */
function placesOf(file: OutlinedFile, { symbol: name, line = 0 }: PathMention): LineRange[] {
  const named = file.symbols.filter((symbol) => shortName(symbol) === name);
  const isStale = named.length > 0 && !named.some(({ startLine, endLine }) => startLine <= line && line <= endLine);
  return isStale ? named : [{ startLine: line, endLine: line }];
}

/** Whether one path ends with the other. */
function isSameFile(written: string, path: string): boolean {
  return `/${written}`.endsWith(`/${path}`) || `/${path}`.endsWith(`/${written.replace(/^(?:\.*\/)+/, "")}`);
}
