import type { Snapshot } from "../index/snapshot";
import { classify } from "../languages/classify";
import type { Language } from "../languages/language";
import { markupUses } from "../syntax/markup-uses";
import { outline } from "../syntax/outline";
import type { CodeSymbol } from "../syntax/symbol";
import type { Usage } from "../syntax/usage";
import { readUsage } from "../syntax/uses";
import { Page } from "../text/page";
import { lineEnds } from "../text/scanning";
import type { SourceFile } from "../workspace/source-file";
import { isType } from "./site";

/** A file as it is now, and what it does with names. Functions that do not bear on the question are left out. */
export interface Source extends Usage {
  path: string;
  language: Language;
  symbols: CodeSymbol[];
  /** The text that the usage's offsets are in. */
  page: Page;
}

const MAX_CACHED_CHARACTERS = 2_000_000;

/** By the text that was parsed, so never stale. The oldest entry is the first. */
const usages = new Map<string, { usage: Usage; characters: number }>();
let cachedCharacters = 0;

/** The stored outline, unless the file has changed in the moment since the index was refreshed. */
export async function symbolsOf(snapshot: Snapshot, { path, hash, text }: SourceFile): Promise<CodeSymbol[]> {
  const indexed = snapshot.files.get(path);
  return indexed?.content.key.startsWith(hash) ? snapshot.outline(indexed) : (await outline(path, text)).symbols;
}

/** Parses a file less the functions that `matters` turns down, which is most of a file and of the time. */
export async function openFocused(
  snapshot: Snapshot,
  file: SourceFile,
  matters: (text: string, symbol: CodeSymbol) => boolean,
): Promise<Source | undefined> {
  const code = classify(file.path, file.text).code;
  if (!code) return undefined;
  const { language } = code;
  const symbols = await symbolsOf(snapshot, file);
  const text = focus(new Page(code.text), symbols, matters);
  const key = `${language.id} ${Bun.hash.xxHash3(text)}`;
  const usage = usages.get(key)?.usage ?? (await readUsage({ language, text }));
  if (!usage) return undefined;
  remember(key, usage, text.length);
  const markup = classify(file.path, file.text).markup?.();
  const isDeclared = (name: string) =>
    usage.imports.some(({ alias }) => alias === name) ||
    usage.locals.some((local) => local.name === name && !local.scope) ||
    symbols.some((symbol) => symbol.name === name && symbol.kind !== "method");
  const uses = markup === undefined ? usage.uses : [...usage.uses, ...markupUses(markup, isDeclared)];
  return { ...usage, uses, path: file.path, language, symbols, page: new Page(text) };
}

function focus(page: Page, symbols: readonly CodeSymbol[], matters: (text: string, symbol: CodeSymbol) => boolean) {
  let text = "";
  let done = 0;
  for (const [index, symbol] of symbols.entries()) {
    const [start, end] = [page.startOf(symbol.startLine), page.startOf(symbol.endLine + 1)];
    if (start < done || !standsAlone(page, symbols, index) || matters(page.text.slice(start, end), symbol)) continue;
    text += page.text.slice(done, start) + lineEnds(page.text, start, end);
    done = end;
  }
  return text + page.text.slice(done);
}

/** Whether a symbol is a function whose lines can go without leaving half of anything else. */
function standsAlone(page: Page, symbols: readonly CodeSymbol[], index: number): boolean {
  const symbol = symbols[index];
  if (symbol?.kind !== "function" && symbol?.kind !== "method") return false;
  const parent = symbols[symbol.parent];
  if (parent && (!isType(parent) || parent.line >= symbol.startLine)) return false;
  // The head of an exported function may be what gives it to others, and a last line may close more than the function.
  if (/\bdefault\b|\bexports\b/.test(symbol.signature)) return false;
  return (
    symbol.endLine > symbol.line &&
    page.indentOf(symbol.endLine) >= page.indentOf(symbol.line) &&
    !/^\s*\}.*[({,]\s*$/.test(page.line(symbol.endLine))
  );
}

function remember(key: string, usage: Usage, characters: number): void {
  if (!usages.delete(key)) cachedCharacters += characters;
  usages.set(key, { usage, characters });
  for (const [oldest, entry] of usages) {
    if (cachedCharacters <= MAX_CACHED_CHARACTERS) break;
    usages.delete(oldest);
    cachedCharacters -= entry.characters;
  }
}
