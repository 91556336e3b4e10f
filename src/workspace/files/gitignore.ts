import ignore, { type Ignore } from "ignore";

/** Whether a path, relative to the rules' folder, is ignored (true), taken back in (false) or not mentioned. */
export type Matcher = (path: string, isFolder: boolean) => boolean | undefined;

/**
 * Reads rules in the format of `.gitignore`. A path is judged alone, not by its parents: the walk has already judged
 * those, by rules from other files too.
 */
export function compileRules(text: string, ignoreCase: boolean): Matcher {
  const options = { ignoreCase, allowRelativePaths: true };
  const rules = ignore(options).add(text);
  // The library ignores whatever lies in an ignored folder, so the folders above each depth are taken back in.
  const byDepth = new Map<number, Ignore>();
  const parentsOf = (depth: number) => Array.from({ length: depth - 1 }, (_, above) => `!/${"*/".repeat(above + 1)}`);
  return (path, isFolder) => {
    const { ignored, unignored } = byDepth
      .getOrInsertComputed(path.split("/").length, (depth) => ignore(options).add(rules).add(parentsOf(depth)))
      .test(isFolder ? `${path}/` : path);
    return ignored || (unignored ? false : undefined);
  };
}
