import type { Page } from "./page";
import { excerpt } from "./signature";
import type { CodeSymbol } from "./symbol";

export const MARKDOWN_EXTENSIONS = ["md", "markdown", "mdx", "mdc"];

interface Heading {
  line: number;
  level: number;
  title: string;
}

/** A section for each heading, which holds the sections of deeper headings. */
export function markdownSections(page: Page): CodeSymbol[] {
  const sections: CodeSymbol[] = [];
  const open: { section: CodeSymbol; level: number; index: number }[] = [];
  const close = (level: number, nextLine: number) => {
    let endLine = nextLine - 1;
    while (endLine > 1 && page.isBlank(endLine)) endLine--;
    for (let last = open.at(-1); last && last.level >= level; last = open.at(-1)) {
      last.section.endLine = endLine;
      open.pop();
    }
  };
  for (const { line, level, title } of headings(page)) {
    close(level, line);
    const section: CodeSymbol = {
      kind: "section",
      name: excerpt(title),
      line,
      startLine: line,
      endLine: line,
      signature: excerpt(page.line(line)),
      parent: open.at(-1)?.index ?? -1,
    };
    open.push({ section, level, index: sections.length });
    sections.push(section);
  }
  close(0, page.lineCount + 1);
  return sections;
}

function* headings(page: Page): Generator<Heading> {
  let fence: string | undefined;
  for (let line = frontMatterLines(page) + 1; line <= page.lineCount; line++) {
    const text = page.line(line).trimEnd();
    const [, marks, info] = /^\s*(`{3,}(?!.*`)|~{3,})(.*)/.exec(text.slice(0, 200)) ?? [];
    if (fence !== undefined) {
      if (marks?.startsWith(fence) && info === "") fence = undefined;
    } else if (marks !== undefined) {
      fence = marks;
    } else {
      const heading = hashHeading(text, line) ?? underlinedHeading(page, text, line);
      if (heading) yield heading;
    }
  }
}

function hashHeading(text: string, line: number): Heading | undefined {
  const [, hashes, title] = /^ {0,3}(#{1,6})[ \t]+(\S.*)/.exec(text) ?? [];
  return hashes && title ? { line, level: hashes.length, title: title.replace(/\s#+$/, "") } : undefined;
}

function underlinedHeading(page: Page, title: string, line: number): Heading | undefined {
  const underline = /^(?:={2,}|-{2,})\s*$/.exec(page.line(line + 1))?.[0];
  if (!underline || !/^[^\s>|*+-]/.test(title) || !page.isBlank(line - 1)) return undefined;
  return { line, level: underline.startsWith("=") ? 1 : 2, title };
}

function frontMatterLines(page: Page): number {
  const isRule = (line: number) => page.line(line).trimEnd() === "---";
  if (!isRule(1)) return 0;
  for (let line = 2; line <= page.lineCount; line++) if (isRule(line)) return line;
  return 0;
}
