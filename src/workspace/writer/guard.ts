import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { type Refusal, type Result, refuse } from "../../base/refusal";
import { locate, type Place, pathInside } from "../place";
import { STATE_FOLDER } from "../root";
import { systemRefusal } from "../system-error";
import { gitFolder } from "../worktrees";

/** With the short names that Windows gives them. */
const RESERVED_FOLDERS = [".git", "git~1", STATE_FOLDER, "booste~1"];

/** Like `locate`, for a place that is about to be written. */
export function locateForWriting(root: string, given: string): Result<Place> {
  const place = locate(root, given, "edit");
  if (!place.ok) return place;
  const names = plainNames(`${basename(place.root)}/${place.path}/${pathInside(root, resolve(root, given)) ?? ""}`);
  const repository = gitFolder(place.root);
  const inRepository = repository !== undefined && pathInside(repository, place.absolutePath) !== undefined;
  if (inRepository || names.some((name) => RESERVED_FOLDERS.includes(name))) {
    return refuse("protected", `${given} is inside .git or ${STATE_FOLDER}.`, "Edit the project's own files only.");
  }
  return place;
}

/** `settings` are files and folders, matched at any depth and through links. */
export function clientSettingsRefusal(place: Place, given: string, settings: readonly string[]): Refusal | undefined {
  const spellings = [place.absolutePath, given].map((path) => `/${plainNames(path).join("/")}/`);
  const isSettings = (name: string) =>
    spellings.some((path) => path.includes(`/${name}/`)) || leadsTo(join(place.root, name), place);
  if (!settings.some(isSettings)) return undefined;
  return refuse(
    "protected",
    `${given} tells a client what to run or to allow.`,
    "Use the client's own edit tool, or ask the user.",
  );
}

/** A rename would replace a read-only file regardless, and root may write to any, so the mode is asked. */
export function readOnlyRefusal({ absolutePath, path }: Place): Refusal | undefined {
  try {
    const stats = statSync(absolutePath, { throwIfNoEntry: false });
    if (stats && (stats.mode & 0o222) === 0) {
      return refuse("read-only", `${path} is read-only.`, "Make it writable if it is meant to change.");
    }
    if (stats) accessSync(absolutePath, constants.W_OK);
    return undefined;
  } catch (error) {
    return systemRefusal(error, path);
  }
}

function leadsTo(path: string, place: Place): boolean {
  return existsSync(path) && pathInside(realpathSync.native(path), place.absolutePath) !== undefined;
}

/** A path's names, less what some file system ignores: case, invisible characters, a stream, final dots and spaces. */
function plainNames(path: string): string[] {
  const plain = path
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "");
  return plain.split(/[\\/]/).map((name) => name.replace(/:.*/s, "").replace(/(?<![. ])[. ]+$/, ""));
}
