import { outline } from "../syntax/outline";
import { splitLines } from "../text/lines";
import type { OutlinedFile } from "./excerpt";

export async function outlineFile({ path, text }: { path: string; text: string }): Promise<OutlinedFile> {
  return { path, lines: splitLines(text), ...(await outline(path, text)) };
}
