import { shortHash } from "../base/hash";
import type { Result } from "../base/refusal";
import type { Project } from "../project/project";
import type { OutlinedFile } from "../reply/excerpt";
import { outlineFile } from "../reply/outline-file";
import { openSource } from "../workspace/source-file";

interface OutlinedSource {
  file: OutlinedFile;
  /** Short, as replies print it. */
  hash: string;
}

/** Reads and parses the file that a tool was given, as it is now. */
export async function openOutlined(project: Project, given: string): Promise<Result<OutlinedSource>> {
  const source = openSource(project.root, project.pathArgument(given));
  if (!source.ok) return source;
  const file = await outlineFile(source);
  return { ok: true, file, hash: shortHash(source.hash) };
}
