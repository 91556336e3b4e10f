import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { OutlinedFile } from "../../../src/reply/excerpt";
import { outline } from "../../../src/syntax/outline";
import type { CodeSymbol } from "../../../src/syntax/symbol";
import { splitLines } from "../../../src/text/lines";
import { corpusFolder, type Issue, readCorpora, readRows, spread } from "./labelled-data";

/** A task about one file, and the lines that a good reply holds. */
export interface ReadCase {
  set: string;
  corpus: string;
  file: OutlinedFile;
  task: string;
  needed: number[];
}

const MIN_FILE_LINES = 200;
const FILES_PER_CORPUS = 15;
const MAX_SYMBOL_LINES = 80;
const MIN_COMMENT_WORDS = 5;
const SOURCES = "**/*.{py,js,ts,go,php,rb,rs,h,hpp,bash}";
const COMMENT = /^\s*(?:\/\/|\/\*|\*[\s/]|\*$|#\s|#$)/;

/** Real bug reports with the lines that their fixes changed, then tasks made from the other corpora's own code. */
export async function* readCases(dataFolder: string): AsyncGenerator<ReadCase> {
  const issues = readRows<Issue>(dataFolder, "issues.jsonl");
  for (const [corpus, pinned] of Object.entries(readCorpora(dataFolder))) {
    const folder = corpusFolder(pinned);
    const reported = issues.filter((issue) => issue.corpus === corpus);
    for (const issue of reported) yield* issueCases(issue, folder);
    if (reported.length === 0) yield* madeCases(corpus, folder);
  }
}

async function* issueCases(issue: Issue, folder: string): AsyncGenerator<ReadCase> {
  const file = await outlined(issue.file, linesOf(join(folder, issue.file)));
  const isInSymbol = (line: number) => issue.symbols.some(({ start, end }) => start <= line && line <= end);
  const needed = issue.lines.filter((line) => isInSymbol(line) && file.lines[line - 1]?.trim());
  if (file.lines.length + 1 < MIN_FILE_LINES || needed.length === 0) return;
  const common = { corpus: issue.corpus, file, needed };
  yield { ...common, set: "named", task: issue.symbols.map(({ name }) => inWords(name)).join(" ") };
  yield { ...common, set: "report", task: `${issue.title}\n${issue.text}` };
  yield { ...common, set: "title", task: issue.title };
}

async function* madeCases(corpus: string, folder: string): AsyncGenerator<ReadCase> {
  const paths = [...new Bun.Glob(SOURCES).scanSync(folder)].sort().filter((path) => !/test/i.test(path));
  const long = paths.filter((path) => linesOf(join(folder, path)).length >= MIN_FILE_LINES);
  for (const path of spread(long, FILES_PER_CORPUS)) {
    const file = await outlined(path, linesOf(join(folder, path)));
    const withMethods = new Set(file.symbols.map(({ kind, parent }) => kind === "method" && file.symbols[parent]));
    const targets = file.symbols.filter(
      (it) => it.name && !withMethods.has(it) && it.endLine > it.startLine && it.endLine < it.line + MAX_SYMBOL_LINES,
    );
    for (const symbol of spread(targets, 2)) {
      yield { set: "name in words", corpus, file, task: inWords(symbol.name), needed: codeLines(file, symbol) };
    }
    for (const [set, find] of Object.entries({ "doc comment": docComment, "inner comment": innerComment })) {
      const commented = targets.filter((symbol) => firstSentence(file, find(file, symbol)) !== undefined);
      for (const symbol of spread(commented, 2)) {
        const comment = find(file, symbol);
        // Blanked rather than removed, so that the lines keep their numbers.
        const bare = await outlined(
          path,
          file.lines.map((text, index) => (comment.includes(index + 1) ? "" : text)),
        );
        yield { set, corpus, file: bare, task: firstSentence(file, comment) ?? "", needed: codeLines(bare, symbol) };
      }
    }
  }
}

function docComment(file: OutlinedFile, symbol: CodeSymbol): number[] {
  const [first, last] = docstringEnds(file, symbol);
  if (first !== undefined) return range(first, last ?? first);
  return range(symbol.startLine, symbol.line - 1).filter((line) => COMMENT.test(file.lines[line - 1] ?? ""));
}

function innerComment({ lines }: OutlinedFile, symbol: CodeSymbol): number[] {
  const comments = range(symbol.line + 1, symbol.endLine).filter((line) => COMMENT.test(lines[line - 1] ?? ""));
  return comments.filter((line, index) => line - index === comments[0]);
}

function docstringEnds({ lines }: OutlinedFile, { line, endLine }: CodeSymbol): number[] {
  return range(line, endLine).flatMap((at) => [...(lines[at - 1] ?? "").matchAll(/"""/g)].map(() => at));
}

function firstSentence({ lines }: OutlinedFile, comment: readonly number[]): string | undefined {
  const text = comment
    .map((line) => lines[line - 1]?.replace(/^\s*(?:[/*#!]+|r?""")|"""|\*\/$/g, "").trim())
    .join("\n");
  const sentence =
    text
      .trim()
      .split(/\.\s|\n\n|\n?@\w/)[0]
      ?.replaceAll("\n", " ") ?? "";
  return (sentence.match(/\p{L}{2,}/gu)?.length ?? 0) >= MIN_COMMENT_WORDS ? sentence : undefined;
}

function codeLines(file: OutlinedFile, symbol: CodeSymbol): number[] {
  const doc = docComment(file, symbol);
  return range(symbol.line, symbol.endLine).filter((line) => file.lines[line - 1]?.trim() && !doc.includes(line));
}

async function outlined(path: string, lines: string[]): Promise<OutlinedFile> {
  return { path, lines, symbols: (await outline(path, `${lines.join("\n")}\n`)).symbols };
}

const linesOf = (path: string) => splitLines(readFileSync(path, "utf8"));
const inWords = (name: string) =>
  name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[._]+/g, " ")
    .toLowerCase();
const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, step) => first + step);
