import { type LineRange, splitLines } from "../text/lines";
import { type Refusal, refuse } from "../text/refusal";
import type { Splice } from "../text/splice";
import { toSplices } from "./draft";

export interface EditRequest {
  /** Decoded, with line ends as in the file. Empty for a file that is being created. */
  source: string;
  edit: string;
  path?: string;
  /** A user's name for the language. It overrides the path. */
  language?: string;
  instructions?: string;
  allowSyntaxErrors?: boolean;
  /** 0.7 by default. */
  minConfidence?: number;
}

export interface Candidate extends LineRange {
  text: string;
}

export type EditPlan =
  | {
      ok: true;
      /** Empty when the file already shows the edit. */
      splices: Splice[];
      confidence: number;
      strategy: "exact_replace" | "fuzzy_replace" | "insert_after" | "insert_before" | "append";
      /** The lines that a snippet removed by leaving them out. */
      omitted: { line: number; text: string }[];
    }
  | (Refusal & { confidence: number; candidates: Candidate[] });

/** Works out what an edit changes in a text, or why it cannot be applied. */
export async function planEdit({ source, edit }: EditRequest): Promise<EditPlan> {
  if (source === "") {
    return {
      ok: true,
      splices: [{ startUtf16: 0, endUtf16: 0, text: edit }],
      confidence: 1,
      strategy: "append",
      omitted: [],
    };
  }
  const [, search = "", replacement = ""] = /<{7} SEARCH\n(.*?)={7}\n(.*?)>{7} REPLACE/s.exec(edit) ?? [];
  const [lines, before] = [splitLines(source), splitLines(search)];
  const [start, other] = [...lines.keys()].filter((at) => before.every((line, n) => lines[at + n] === line));
  if (start === undefined || other !== undefined) {
    const refusal = refuse("no_match", "The SEARCH text does not match exactly once.", "Copy it from the file.");
    return { ...refusal, confidence: 0, candidates: [] };
  }
  const splices = toSplices(source, [{ start, end: start + before.length, added: splitLines(replacement) }]);
  return { ok: true, splices, confidence: 1, strategy: "exact_replace", omitted: [] };
}
