import type { OutlinedFile } from "../context/excerpt";
import { outlineFile } from "../context/outline-file";
import { shortHash } from "../text/hash";
import type { Result } from "../text/refusal";
import { openSource } from "../workspace/source-file";
import type { Project } from "./project";
import type { Credit } from "./tool";

interface OutlinedSource {
  file: OutlinedFile;
  /** Short, as replies print it. */
  hash: string;
  credits: Credit[];
}

/** Reads and parses the file that a tool was given, as it is now. */
export async function openOutlined(project: Project, given: string): Promise<Result<OutlinedSource>> {
  const source = openSource(project.root, project.pathArgument(given));
  if (!source.ok) return source;
  const { path, text, hash } = source;
  const file = await outlineFile(source);
  return { ok: true, file, hash: shortHash(hash), credits: [{ kind: "read", path, hash, text }] };
}
