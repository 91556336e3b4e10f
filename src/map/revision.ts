import { createHash } from "node:crypto";
import { MAX_INDEXED_FILE_BYTES } from "../base/limits";
import { type Result, refuse } from "../base/refusal";
import { decode } from "../text/encoding";
import { oneLine } from "../text/phrases";
import { deniedRefusal } from "../workspace/access";
import { git } from "../workspace/git";

// Only commands that read git's objects are run here. Any that looks at the working tree may run a clean filter or a
// diff driver that the repository's config names, so files are compared by hashing them as git would.

export interface Blob {
  id: string;
  sizeBytes: number;
}

/** The files under the root at one commit. */
export interface Revision {
  blobs: Map<string, Blob>;
  submodules: string[];
}

const SUBMODULE_MODE = "160000";
const LINK_MODE = "120000";

export function readRevision(root: string, ref: string): Result<Revision> {
  if (!git(root, ["rev-parse", "--git-dir"])) {
    return refuse("no-git", "`since` needs git and a git repository.", "Leave it out for a map of the whole project.");
  }
  const isText = ref !== "" && !ref.startsWith("-") && !/\p{Cc}/u.test(ref);
  const commit = isText
    ? git(root, ["rev-parse", "--verify", "--quiet", `${ref}^{commit}`])
        ?.toString()
        .trim()
    : undefined;
  const listing =
    commit && /^[\da-f]+$/.test(commit) ? git(root, ["ls-tree", "-r", "-z", "--long", commit]) : undefined;
  if (!listing) {
    return refuse(
      "bad-ref",
      `git knows no commit "${oneLine(ref, 100)}".`,
      "Give a branch, a tag or a hash, such as HEAD~3.",
    );
  }
  const revision: Revision = { blobs: new Map(), submodules: [] };
  for (const [, mode, id = "", size, path = ""] of listing.toString().matchAll(/(\d+) \w+ (\w+) +(\S+)\t([^\0]*)\0/g)) {
    if (mode === SUBMODULE_MODE) revision.submodules.push(path);
    else if (mode !== LINK_MODE && !deniedRefusal(root, path))
      revision.blobs.set(path, { id, sizeBytes: Number(size) });
  }
  return { ok: true, ...revision };
}

/** Whether a blob holds these bytes, or these with the line ends that a checkout on Windows has changed. */
export function holdsBytes({ id, sizeBytes }: Blob, bytes: Uint8Array): boolean {
  if (bytes.length < sizeBytes) return false;
  const stored =
    bytes.length === sizeBytes
      ? bytes
      : Buffer.from(Buffer.from(bytes).toString("latin1").replaceAll("\r\n", "\n"), "latin1");
  return (
    createHash(id.length === 40 ? "sha1" : "sha256")
      .update(`blob ${stored.length}\0`)
      .update(stored)
      .digest("hex") === id
  );
}

/** Undefined for a blob that is binary, too large or not to be had. */
export function blobText(root: string, { id, sizeBytes }: Blob): string | undefined {
  const bytes = sizeBytes <= MAX_INDEXED_FILE_BYTES ? git(root, ["cat-file", "blob", id]) : undefined;
  return bytes && decode(bytes)?.text;
}
