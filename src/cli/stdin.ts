import { MAX_STDIN_BYTES } from "../base/limits";
import { type Result, refuse } from "../base/refusal";
import { decode } from "../text/encoding";
import { describeSize } from "../text/phrases";

/** All of standard input, in whichever encoding it was saved. */
export async function readStdin(): Promise<Result<{ text: string }>> {
  const chunks: Uint8Array[] = [];
  let sizeBytes = 0;
  for await (const chunk of Bun.stdin.stream()) {
    chunks.push(chunk);
    sizeBytes += chunk.length;
    if (sizeBytes > MAX_STDIN_BYTES) {
      return refuse("too-large", `Standard input is over the limit of ${describeSize(MAX_STDIN_BYTES)}.`, "Send less.");
    }
  }
  const decoded = decode(Buffer.concat(chunks));
  const remedy = "Send it as UTF-8.";
  if (!decoded) return refuse("binary", "Standard input is binary, or UTF-16 with no byte order mark.", remedy);
  if (!decoded.isAmbiguous) return { ok: true, text: decoded.text };
  return refuse("encoding", `Standard input may be in ${decoded.legacyEncoding} or in another encoding.`, remedy);
}
