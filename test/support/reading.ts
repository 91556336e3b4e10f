import { readFile } from "../../src/read/read-file";
import { renderReading } from "../../src/read/reading";
import { outlineFile } from "../../src/reply/outline-file";

/** Python functions that make a file long and match no task. */
export function filler(count = 60) {
  const step = (n) => `\n\ndef step_${n}(value):\n    result = value + ${n}\n    return result * ${n}\n`;
  return Array.from({ length: count }, (_, n) => step(n)).join("");
}

/** smart_read in process: its data, its text and its headers, or its refusal. */
export async function read(text, request, path = "a.py") {
  const result = readFile(await outlineFile({ path, text }), "0a1b2c3d", request);
  if (!result.ok) return result;
  const reply = renderReading(result.reading, "mcp");
  const names = result.reading.excerpts.map(({ name }) => name);
  return { ...result.reading, reply, names, headers: reply.match(/^# \w+.*\(lines .*/gm) ?? [] };
}
