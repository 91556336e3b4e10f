import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createZstdDecompress } from "node:zlib";

const MAX_LINE_CHARACTERS = 32 * 2 ** 20;

/** The values of a `.jsonl` or `.jsonl.zst` file. A line that is damaged or too long gives undefined. */
export async function* jsonLines(path: string): AsyncGenerator<unknown> {
  const file = createReadStream(path);
  // An error in either stream ends the loop below.
  const chunks = path.endsWith(".zst") ? pipeline(file, createZstdDecompress(), () => {}) : file;
  const decoder = new TextDecoder();
  let line: string | undefined = "";
  for await (const chunk of chunks) {
    for (const [index, part] of decoder.decode(chunk, { stream: true }).split("\n").entries()) {
      if (index > 0) {
        if (line?.trim() !== "") yield parsed(line);
        line = "";
      }
      if (line !== undefined) line = line.length > MAX_LINE_CHARACTERS ? undefined : line + part;
    }
  }
  if (line?.trim() !== "") yield parsed(line);
}

function parsed(line = ""): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
