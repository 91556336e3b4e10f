import type { Subject } from "../reading";

const OWNER_PARAMETER = /\((?:&(?:mut )?)?(?:self|cls)\b/;

/** The one block, or -1 for the file, whose definitions are of the kind of a new one. */
export function homeOf(row: number, { snippet, file, intent }: Subject): number | undefined {
  const { text, depth, end, declared } = snippet.at(row);
  const definitions = [...file.rows.keys()].filter((old) => file.defined(old) !== undefined);
  const blocks = [...new Set(definitions.map((old) => file.at(old).parent))].filter(
    (block) => block !== -1 && file.holdsMembers(block),
  );
  // The first word before its name, and whether it has parameters.
  const lead = (line: string, name = "") =>
    line.slice(0, name.includes("(") ? name.indexOf("(") : line.indexOf(name)).split(" ")[0];
  const form = (line: string, name?: string) => `${lead(line, name)} ${/\w\(/.test(line)}`;
  const peers = definitions.filter((old) => form(file.at(old).text, file.defined(old)) === form(text, declared?.name));
  const holdsDefinitions = snippet
    .statements(snippet.inside(row))
    .some((inner) => snippet.defined(inner) !== undefined);
  const usesOwner =
    (!holdsDefinitions && OWNER_PARAMETER.test(text)) ||
    (lead(text, declared?.name) === "" && /\bthis\./.test(snippet.text({ start: row, end })));
  const hasTopPeer = peers.some((old) => file.at(old).parent === -1);
  const isFree = peers.length === 0 || peers.some((old) => OWNER_PARAMETER.test(file.at(old).text));
  if (depth === 0 && !usesOwner && (hasTopPeer || isFree || !file.hasFunctions)) return -1;
  const fitting =
    depth === 0
      ? blocks
      : blocks.filter((block) => file.at(file.statements(file.inside(block))[0] ?? -1).depth === depth);
  const named = fitting.filter((block) => intent.names(file.defined(block) ?? ""));
  const [only, other] = named.length > 0 ? named : fitting;
  return other === undefined ? only : undefined;
}
