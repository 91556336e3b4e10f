// An edit often comes with a new import, a new test and a line in the changelog. Seeing where those go spares the agent a turn.
import type { Snapshot } from "../index/snapshot";
import { folderOf, foldersAround } from "../languages/modules";
import { type OutlinedFile, textOf } from "../reply/excerpt";
import type { NumberedLine } from "../reply/span";
import { enclosing, isDefinition } from "../semantics/site";
import { estimateTokens } from "../text/tokens";
import { isChangelogPath } from "../workspace/path-roles";
import { IMPORT_LINE } from "./passage-scan";
import type { Context } from "./render";
import type { ReplyBuilder } from "./reply-builder";

const MAX_IMPORT_TOKENS = 170;
const MAX_TEST_IMPORT_TOKENS = 110;
const MAX_TEST_TOKENS = 200;
const MAX_CHANGELOG_TOKENS = 150;
const CHANGELOG_TOP_LINES = 80;
const MAX_ENTRIES = 2;
const MAX_ENTRY_CHARACTERS = 70;
const LIST_ITEM = /^[-*+] /;

/** Adds the imports at the head of a file, if they are few. */
export function addImports(reply: ReplyBuilder, file: OutlinedFile, maxTokens = MAX_IMPORT_TOKENS): void {
  const head = file.lines.slice(0, (file.symbols.find(isDefinition)?.startLine ?? 1) - 1);
  const startLine = head.findIndex((line) => IMPORT_LINE.test(line)) + 1;
  if (startLine === 0) return;
  let endLine = head.findLastIndex((line) => IMPORT_LINE.test(line)) + 1;
  // The last one may open a list.
  if (/[({]\s*$/.test(head[endLine - 1] ?? ""))
    while (endLine < head.length && !/^[)}]/.test(head[endLine - 1] ?? "")) endLine++;
  const span = { startLine, endLine, symbol: undefined, isExact: true };
  if (estimateTokens(textOf(file, span)) <= maxTokens) reply.packer.add(file, [span], reply.budget);
}

/** Adds the start of the likeliest test case, and its file's imports. */
export async function addTestCase(reply: ReplyBuilder, test: NonNullable<Context["tests"]>[number]): Promise<void> {
  const file = reply.room > MAX_TEST_TOKENS ? await reply.files.open(test.path) : undefined;
  const line = test.cases[0]?.line;
  const symbol = file && line !== undefined ? enclosing(file.symbols, line, () => true) : undefined;
  if (!file) return;
  if (symbol && !reply.packer.shows(file, symbol))
    reply.packer.addInOrder(file, [{ ...symbol, symbol }], reply.packer.tokens + MAX_TEST_TOKENS);
  addImports(reply, file, MAX_TEST_IMPORT_TOKENS);
}

/** Adds the top of the changelog that is nearest above a file: its headings, and the start of each list's first entry. */
export async function addChangelog(reply: ReplyBuilder, snapshot: Snapshot, changedPath: string): Promise<void> {
  const folders = foldersAround(changedPath);
  const distance = (path: string) => folders.indexOf(folderOf(path));
  const [path] = snapshot.files
    .keys()
    .filter((it) => isChangelogPath(it) && distance(it) !== -1)
    .toArray()
    .sort((a, b) => distance(a) - distance(b) || a.length - b.length || (a < b ? -1 : 1));
  const file = path === undefined ? undefined : await reply.files.open(path);
  if (!file || reply.packer.shows(file, { startLine: 1, endLine: CHANGELOG_TOP_LINES })) return;
  const lines: NumberedLine[] = [];
  let entries = 0;
  for (const [at, text] of file.lines.slice(0, CHANGELOG_TOP_LINES).entries()) {
    const isEntry = LIST_ITEM.test(text);
    if (!/^\S/.test(text) || (isEntry && LIST_ITEM.test(lines.at(-1)?.text ?? ""))) continue;
    // A log that links to commits is written by a program.
    if (text.includes("/commit/")) return;
    const isLong = text.length > MAX_ENTRY_CHARACTERS;
    lines.push({
      line: at + 1,
      text: isLong ? `${text.slice(0, MAX_ENTRY_CHARACTERS).replace(/ \S*$/, "").toWellFormed()} …` : text,
    });
    entries += +isEntry;
    if (entries === MAX_ENTRIES) break;
  }
  if (entries > 0)
    reply.packer.addLines(file, lines, Math.min(reply.budget, reply.packer.tokens + MAX_CHANGELOG_TOKENS));
}
