import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/** Every file and folder under a folder, with the files' bytes. */
export function snapshot(folder) {
  const paths = readdirSync(folder, { recursive: true }).sort();
  const contentOf = (path) => (statSync(path).isFile() ? readFileSync(path, "latin1") : "folder");
  return Object.fromEntries(paths.map((path) => [path, contentOf(join(folder, path))]));
}
