// The `read` argument: `Cart.total`, `cart.py:total`, `cart.py:10-40` or `cart.py`.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Result, refuse } from "../base/refusal";
import type { Snapshot } from "../index/snapshot";
import { fileTypeOf } from "../languages/classify";
import type { Project } from "../project/project";
import { spansOfLines } from "../read/by-lines";
import { joinOverlaps } from "../read/ranges";
import { findTargets } from "../references/targets";
import type { OutlinedFile } from "../reply/excerpt";
import { outlineFile } from "../reply/outline-file";
import type { Span } from "../reply/span";
import { search } from "../search/search";
import type { Site } from "../semantics/site";
import { similarNames, symbolsNamed, withDots } from "../semantics/symbol-names";
import type { CodeSymbol } from "../syntax/symbol";
import { count, oneLine, printablePath } from "../text/phrases";
import { locate } from "../workspace/place";
import { openSource } from "../workspace/source-file";
import { earlyHits } from "./early-hits";
import type { OpenFiles } from "./open-files";

/** Without spans, the whole file is meant. */
export interface Named {
  file: OutlinedFile;
  spans?: Span[];
}

/** An ambiguous name comes with the definitions that it may mean. */
type FoundNamed = Result<Named> & { meanings?: readonly Site[] };

interface FileAndRest {
  path: string;
  rest?: string;
}

const MAX_CHOICES = 8;
const MAX_SUGGESTIONS = 3;
const MAX_COLONS = 4;
const LINES = /^L?\d[\d\s,L:.–-]*$/;

/** Whether an item starts with a path as it stands, so that it needs no index. */
export function startsWithPath(project: Project, given: string): boolean {
  return splits(given).some(({ path }) => isThere(project, path));
}

export async function findNamed(
  project: Project,
  files: OpenFiles,
  snapshot: Snapshot | undefined,
  given: string,
  includes: (path: string) => boolean,
): Promise<FoundNamed> {
  const exact = splits(given).find(({ path }) => isThere(project, path));
  if (exact || !snapshot) return inFile(project, files, exact ?? { path: given });
  for (const { path, rest } of splits(given)) {
    const ending = `/${path.replaceAll("\\", "/").replace(/^\.\//, "")}`;
    const paths = [...snapshot.files.keys(), ...snapshot.pending].filter((known) => known.endsWith(ending)).sort();
    const found = await Promise.all(
      paths.slice(0, MAX_CHOICES + 1).map((path) => inFile(project, files, { path, rest })),
    );
    const [only, ...others] = paths.length > MAX_CHOICES ? found : found.filter(({ ok }) => ok);
    if (others.length > 0) return ambiguous(paths.map((path) => (rest === undefined ? path : `${path}:${rest}`)));
    if (found[0]) return only ?? found[0];
  }
  return /[/\\]/.test(given) || splits(given).some(({ path, rest }) => rest && fileTypeOf(path))
    ? inFile(project, files, splits(given).at(-1) ?? { path: given })
    : byName(project, files, snapshot, given, includes);
}

/** Each way to part an item into a path and the rest, the longest path first: a path and a name may both hold colons. */
function splits(given: string): FileAndRest[] {
  const colons = [...given.matchAll(/(?<=..):+|#(?=L\d)/g)].slice(0, MAX_COLONS).reverse();
  const parted = colons.map(({ 0: mark, index }) => ({
    path: given.slice(0, index),
    rest: given.slice(index + mark.length),
  }));
  return [{ path: given }, ...parted];
}

/** A path that is refused counts, so that the reason is given. A folder does not, as a symbol may have its name. */
function isThere(project: Project, path: string): boolean {
  const place = locate(project.root, project.pathArgument(path));
  if (!place.ok && place.code === "secret") return existsSync(resolve(project.root, project.pathArgument(path)));
  if (!place.ok) return !["missing", "bad-path", "system"].includes(place.code);
  return existsSync(place.absolutePath) && (path.includes("/") || !existsSync(`${place.absolutePath}/.`));
}

async function inFile(project: Project, files: OpenFiles, { path, rest }: FileAndRest): Promise<Result<Named>> {
  const source = openSource(project.root, project.pathArgument(path));
  if (!source.ok) return source;
  const file = await files.outlined(source);
  if (!rest) return { ok: true, file };
  if (LINES.test(rest)) {
    const lines = spansOfLines(file, rest);
    return lines.ok ? { ...lines, file } : lines;
  }
  let symbols = file.symbols;
  if (symbolsNamed(symbols, rest).length === 0) {
    // The index's outline lacks the small keys of data, and the symbols of a large generated file.
    const fresh = await outlineFile(source);
    symbols = [...fresh.symbols, ...(fresh.unlisted?.() ?? [])];
  }
  const named = symbolsNamed(symbols, rest);
  if (named.length > 0) return { ok: true, file, spans: spansOf(named) };
  // Agents often guess the wrong case, as of a Go method's first letter. The reply's header gives the true name.
  const ending = `.${withDots(rest)}`.toLowerCase();
  const [only, other] = symbols.filter(({ name }) => `.${name}`.toLowerCase().endsWith(ending));
  if (only && !other) return { ok: true, file, spans: spansOf([only]) };
  return missing(`${printablePath(file.path)} has no such symbol.`, similarNames(symbols, rest));
}

async function byName(
  project: Project,
  files: OpenFiles,
  snapshot: Snapshot,
  given: string,
  includes: (path: string) => boolean,
): Promise<FoundNamed> {
  const early = snapshot.pending.length > 0 ? await earlyHits(snapshot, withDots(given).split(".").at(-1) ?? "") : [];
  const targets = findTargets(snapshot, given);
  const all = [...targets.sites, ...early.filter(({ symbol }) => symbolsNamed([symbol], given).length > 0)];
  const inScope = preferring(all, ({ path }) => includes(path));
  const sites = preferring(inScope, ({ symbol }) => symbol.name.includes(".") && symbol.name === withDots(given));
  const choices = [...new Set(sites.map(({ path, symbol }) => `${path}:${symbol.name}`))];
  if (choices.length > 1) return { ...ambiguous(choices), meanings: sites.slice(0, MAX_CHOICES) };
  const file = sites[0] && (await files.open(sites[0].path));
  const named = file?.symbols.filter(({ name }) => name === sites[0]?.symbol.name) ?? [];
  if (file && named.length > 0) return { ok: true, file, spans: spansOf(named) };
  const [owner, ...rivals] = findTargets(snapshot, withDots(given).replace(/\.?[^.]*$/, "")).sites;
  if (owner && rivals.length === 0 && targets.others.length === 0)
    return inFile(project, files, { path: owner.path, rest: given });
  const hits = await search(snapshot, given, { limit: MAX_SUGGESTIONS });
  return missing(
    "No file or indexed symbol has that name.",
    hits.map(({ path, symbol }) => `${path}:${symbol.name || symbol.line}`),
  );
}

function preferring<Item>(items: Item[], isBetter: (item: Item) => boolean): Item[] {
  return items.some(isBetter) ? items.filter(isBetter) : items;
}

function spansOf(symbols: readonly CodeSymbol[]): Span[] {
  return joinOverlaps(symbols.map((symbol) => ({ startLine: symbol.startLine, endLine: symbol.endLine, symbol })));
}

function ambiguous(choices: readonly string[]) {
  const more = choices.length > MAX_CHOICES ? ", …" : "";
  return refuse(
    "ambiguous",
    `It has ${count(choices.length, "meaning")}.`,
    `Read one of: ${choices.slice(0, MAX_CHOICES).join(", ")}${more}`,
  );
}

function missing(reason: string, nearest: readonly string[]) {
  return refuse("missing", reason, nearest.length > 0 ? `Nearest: ${oneLine(nearest.join(", "), 300)}` : "Try grep.");
}
