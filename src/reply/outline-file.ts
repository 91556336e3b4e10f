import { outline } from "../syntax/outline";
import { splitLines } from "../text/lines";
import type { OutlinedFile } from "./excerpt";

export async function outlineFile({
  path,
  text,
  legacyEncoding,
}: {
  path: string;
  text: string;
  legacyEncoding?: string;
}): Promise<OutlinedFile> {
  return { path, lines: splitLines(text), encoding: legacyEncoding, ...(await outline(path, text)) };
}
