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

/** Where a new definition goes in its home: last, but a route with the other routes, and a method among the public ones. */
export function pointInHome(home: number, row: number, isShownLast: boolean, subject: Subject): number {
  const { snippet, file, intent } = subject;
  const members = file.statements(file.inside(home));
  if (home !== -1) {
    const hidden = members.find((old) => /^(?:private|protected)$/.test(file.at(old).text));
    const staysPublic = hidden !== undefined && !/\b(?:private|protected|helper)/i.test(intent.text);
    return staysPublic ? hidden : file.inside(home).end;
  }
  const receiver = (text: string) => /^[\w$]+(?=(?:\.[\w$]+)*\(["'`])/.exec(text)?.[0];
  const own = isShownLast ? undefined : receiver(snippet.at(row).text);
  const peer = own && members.findLast((old) => file.defined(old) !== undefined && receiver(file.at(old).text) === own);
  return typeof peer === "number" ? file.at(peer).end : epilogueStart(isShownLast, subject);
}

/** New definitions go above the statements that end a file by running it, unless the snippet shows them last. */
function epilogueStart(isShownLast: boolean, { file }: Subject): number {
  const { syntax } = file;
  const statements = file.statements(file.inside(-1));
  const runs = (row: number) => {
    const { text, declared } = file.at(row);
    const isCall = !isShownLast && file.hasFunctions && !declared && /^[\w.]+\(.*\);?$/.test(text);
    return isCall || syntax.exits(text) || syntax.traits.epilogue?.test(text);
  };
  const first = statements[statements.findLastIndex((row) => !runs(row)) + 1];
  return first === undefined ? file.size : file.preambleStart(first);
}
