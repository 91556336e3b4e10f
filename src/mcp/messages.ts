import { isWithinReplyLimit, mostThatFit } from "../reply/room";

/** Text only: given `structuredContent` as well, some clients hide the text. */
export function toolResult(reply: string, isError: boolean, note?: string) {
  const text = note === undefined ? bounded(reply) : withNote(bounded(reply), note);
  const content: [{ type: "text"; text: string }] = [{ type: "text", text }];
  return { content, ...(isError && { isError }) };
}

/** An edit's report is JSON, and stays so. */
function withNote(text: string, note: string): string {
  return /^\{".*\}$/.test(text) ? `${text.slice(0, -1)},"tree":${JSON.stringify(note)}}` : `${text}\n[${note}]`;
}

/** Tools keep under the limit themselves, since they know how to ask for the rest. This is the backstop. */
function bounded(text: string): string {
  if (isWithinReplyLimit(text)) return text;
  const cutAt = (length: number) =>
    `${text.slice(0, length).toWellFormed()}\n[${text.length - length} more characters were cut. Ask for less at once.]`;
  return cutAt(mostThatFit(text.length, (length) => isWithinReplyLimit(cutAt(length))));
}
