import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const block = (search, replacement) => `<<<<<<< SEARCH\n${search}\n=======\n${replacement}\n>>>>>>> REPLACE\n`;

export const envelope = (...lines) => ["*** Begin Patch", ...lines, "*** End Patch", ""].join("\n");

/** The arguments of an `edit_file` call that replaces some lines. */
export const swap = (file, search, replacement, more = {}) => ({
  target_filepath: file,
  code_edit: block(search, replacement),
  ...more,
});

/** Calls an edit tool, and returns its JSON with whether it was marked as an error. */
export async function report(server, tool, args) {
  const { text, isError } = await server.call(tool, args);
  return { ...JSON.parse(text), isError };
}

/** Every file's bytes as Latin-1, and every empty folder, outside `.git` and `.booster`. */
export function filesIn(root, folder = "") {
  const names = readdirSync(join(root, folder)).filter((name) => ![".git", ".booster"].includes(name));
  if (folder && names.length === 0) return { [folder]: "(empty folder)" };
  const parts = names.map((name) => {
    const path = folder + name;
    if (lstatSync(join(root, path)).isDirectory()) return filesIn(root, `${path}/`);
    return { [path]: readFileSync(join(root, path), "latin1") };
  });
  return Object.assign({}, ...parts);
}
