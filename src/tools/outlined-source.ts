import type { OutlinedFile } from "../context/excerpt";
import { outline } from "../syntax/outline";
import { shortHash } from "../text/hash";
import { splitLines } from "../text/lines";
import type { Result } from "../text/refusal";
import { openSource } from "../workspace/source-file";
import type { Project } from "./project";
import type { Credit } from "./tool";

interface OutlinedSource {
  file: OutlinedFile;
  /** Short, as replies print it. */
  hash: string;
  /** Why a file of a known language has only blocks. */
  failure: string | undefined;
  credits: Credit[];
}

/** Reads and parses the file that a tool was given, as it is now. */
export async function openOutlined(project: Project, given: string): Promise<Result<OutlinedSource>> {
  const source = openSource(project.root, project.pathArgument(given));
  if (!source.ok) return source;
  const { path, text, hash } = source;
  const { symbols, failure } = await outline(path, text);
  const file = { path, lines: splitLines(text), symbols };
  return { ok: true, file, hash: shortHash(hash), failure, credits: [{ kind: "read", path, hash, text }] };
}
