import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const FOLDER = join(import.meta.dir, "../fixtures/snippets");

export interface SnippetCase {
  path: string;
  source: string;
  instructions: string;
  edit: string;
  meant: string;
}

/**
 * Model-written snippets with little context. In each file of the folder, `#### PATH` opens a source, `==== INSTRUCTIONS`
 * a snippet for it, and `----` the change that is meant, as a diff's hunks with `@@` between them.
 */
export function snippetCases(names = readdirSync(FOLDER).sort()): SnippetCase[] {
  const sources = names.flatMap((name) =>
    readFileSync(join(FOLDER, name), "utf8")
      .split(/^#### /m)
      .slice(1),
  );
  return sources.flatMap((text) => {
    const [[path, source], ...snippets] = text.split(/^==== ?/m).map(headed) as [
      [string, string],
      ...[string, string][],
    ];
    return snippets.map(([instructions, body]) => {
      const [edit = "", diff = ""] = body.split(/^----\n/m);
      return { path, source, instructions, edit, meant: diff.split(/^@@\n/m).reduce(patched, source) };
    });
  });
}

/** Blank lines are not compared, since a snippet does not fix those around its markers. */
export function withoutBlankLines(text: string): string {
  return text.replace(/^\s*\n/gm, "");
}

function headed(text: string): [heading: string, body: string] {
  return [text.slice(0, text.indexOf("\n")), text.slice(text.indexOf("\n") + 1)];
}

function patched(source: string, hunk: string): string {
  const side = (other: string) => `\n${hunk.replace(new RegExp(`^[${other}].*\n`, "gm"), "").replace(/^./gm, "")}`;
  const pieces = `\n${source}`.split(side("+"));
  if (pieces.length !== 2) throw new Error(`This hunk must match once:\n${hunk}`);
  return pieces.join(side("-")).slice(1);
}
