import { type Refusal, refuse } from "../base/refusal";

/** The `ENOENT`-style code of a failed system or SQLite call. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

/** Turns a failed system call on `path` into a refusal. Any other error is a bug, and is thrown again. */
export function systemRefusal(error: unknown, path: string): Refusal {
  const code = errorCode(error);
  switch (code) {
    case undefined:
      throw error;
    case "ENOENT":
    case "ENOTDIR":
      return refuse("missing", `${path} does not exist.`, "Check the path, or search for the file by name.");
    case "EACCES":
    case "EPERM":
      return refuse("denied", `Permission to use ${path} was denied.`, "Check its permissions and its folder's.");
    case "EROFS":
      return refuse("denied", `${path} is on a read-only file system.`, "Work on a writable copy.");
    case "ENOSPC":
    case "EDQUOT":
      return refuse("disk-full", `There is no room on the disk for ${path}.`, "Free some space and try again.");
    case "EISDIR":
      return refuse("folder", `${path} is a folder.`, "Name a file inside it, or search it.");
    case "ELOOP":
      return refuse("link-loop", `${path} is a loop of symbolic links.`, "Repair the links, or name the real file.");
    default:
      return refuse("system", `${path} could not be used (${code}).`, "Check the path and try again.");
  }
}
