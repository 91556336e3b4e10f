import { join } from "node:path";
import type { Result } from "../base/refusal";
import type { Snapshot } from "../index/snapshot";
import { likelyLanguage } from "../languages/classify";
import { openResolver } from "../references/subject";
import { isRunnableTest, testsReaching } from "../references/tests";
import { search } from "../search/search";
import { outline } from "../syntax/outline";
import { type CodeSymbol, symbolLabel } from "../syntax/symbol";
import { splitLines } from "../text/lines";
import { inspect } from "../workspace/files/stamp";
import { isTestPath } from "../workspace/path-roles";
import { isSecret } from "../workspace/secrets";
import { type Blob, blobText, holdsBytes, type Revision, readRevision } from "./revision";

export type ChangeKind = "added" | "changed" | "removed";

interface ChangedFile {
  path: string;
  change: ChangeKind;
  /** A removed symbol has the lines that it had. */
  symbols: { symbol: CodeSymbol; change: ChangeKind }[];
}

/** Only this many files' symbols are compared, which is more than a reply can hold. */
const MAX_COMPARED_FILES = 200;
const TASK_HITS = 100;

/** The blob that each content of a snapshot was found equal to, so that a server reads each file once. */
const knownBlobs = new WeakMap<object, string>();

/** What differs between a commit and the files as they are now: source first, or what matches a task. */
export async function changesSince(
  snapshot: Snapshot,
  ref: string,
  task: string | undefined,
): Promise<Result<{ files: ChangedFile[]; totalFiles: number }>> {
  const revision = readRevision(snapshot.root, ref);
  if (!revision.ok) return revision;
  const hits = task === undefined ? [] : (await search(snapshot, task, { limit: TASK_HITS })).map(({ path }) => path);
  const rank = (path: string) => {
    const hit = hits.indexOf(path);
    return hit !== -1 ? hit : TASK_HITS + (!likelyLanguage(path) ? 2 : isTestPath(path) ? 1 : 0);
  };
  const all = changedFiles(snapshot, revision)
    .map((file) => ({ ...file, rank: rank(file.path) }))
    .sort((a, b) => a.rank - b.rank || (a.path < b.path ? -1 : 1));
  const files: ChangedFile[] = [];
  for (const { path, change } of all.slice(0, MAX_COMPARED_FILES)) {
    files.push({ path, change, symbols: await changedSymbols(snapshot, path, revision.blobs.get(path)) });
  }
  return { ok: true, files, totalFiles: all.length };
}

/** The tests that have changed, then those that reach the other changes. */
export async function testsToRun(snapshot: Snapshot, files: readonly ChangedFile[]): Promise<string[]> {
  const code = files.filter(({ path, change }) => change !== "removed" && likelyLanguage(path));
  const sources = code.filter(({ path }) => !isTestPath(path));
  const sites = sources.flatMap(({ path, symbols }) =>
    symbols.flatMap(({ symbol, change }) => (change === "removed" ? [] : { path, symbol })),
  );
  const reaching = testsReaching(
    await openResolver(snapshot),
    sources.map(({ path }) => path),
    sites,
  );
  return [...new Set([...code.map(({ path }) => path).filter(isRunnableTest), ...reaching])];
}

function changedFiles(snapshot: Snapshot, { blobs, submodules }: Revision): { path: string; change: ChangeKind }[] {
  const changed: { path: string; change: ChangeKind }[] = [];
  for (const [path, { content }] of snapshot.files) {
    const blob = blobs.get(path);
    if (!blob) {
      if (!submodules.some((folder) => path.startsWith(`${folder}/`))) changed.push({ path, change: "added" });
    } else if (knownBlobs.get(content) !== blob.id) {
      const file = snapshot.readFile(path);
      if (!file || !holdsBytes(blob, file.bytes)) changed.push({ path, change: "changed" });
      else if (content.key.startsWith(file.hash)) knownBlobs.set(content, blob.id);
    }
  }
  for (const path of blobs.keys()) {
    const isGone = !snapshot.files.has(path) && !isSecret(path) && !inspect(join(snapshot.root, path));
    if (isGone) changed.push({ path, change: "removed" });
  }
  return changed;
}

async function changedSymbols(
  snapshot: Snapshot,
  path: string,
  blob: Blob | undefined,
): Promise<ChangedFile["symbols"]> {
  const file = snapshot.files.has(path) ? snapshot.readFile(path) : undefined;
  const oldText = (blob && blobText(snapshot.root, blob)) ?? "";
  const before = ownTexts(oldText, (await outline(path, oldText)).symbols);
  const after = ownTexts(file?.text ?? "", file ? (await outline(path, file.text)).symbols : []);
  const kept = [...after].flatMap(([label, { symbol, text }]): ChangedFile["symbols"] => {
    const old = before.get(label);
    return old?.text === text ? [] : [{ symbol, change: old ? "changed" : "added" }];
  });
  const removed = [...before].filter(([label]) => !after.has(label));
  return [...kept, ...removed.map(([, { symbol }]) => ({ symbol, change: "removed" as const }))];
}

/** For each kind and name, the lines that no member covers, so that a class does not change with each method. */
function ownTexts(text: string, symbols: readonly CodeSymbol[]): Map<string, { symbol: CodeSymbol; text: string }> {
  const lines = splitLines(text);
  const members = Map.groupBy(symbols, ({ parent }) => parent);
  const texts = new Map<string, { symbol: CodeSymbol; text: string }>();
  for (const [index, symbol] of symbols.entries()) {
    if (symbol.kind === "block") continue;
    const own = lines.slice(symbol.startLine - 1, symbol.endLine);
    for (const member of members.get(index) ?? []) {
      if (member.startLine > symbol.line)
        own.fill("", member.startLine - symbol.startLine, member.endLine - symbol.startLine + 1);
    }
    const overloads = texts.get(symbolLabel(symbol));
    texts.set(symbolLabel(symbol), {
      symbol: overloads?.symbol ?? symbol,
      text: (overloads?.text ?? "") + own.filter(Boolean).join("\n"),
    });
  }
  return texts;
}
