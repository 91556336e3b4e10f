import type { Heading } from "../languages/language";
import type { Page } from "../text/page";
import { excerpt } from "./signature";
import type { CodeSymbol } from "./symbol";

/** A section for each heading, which holds the sections of deeper headings. */
export function sectionsOf(page: Page, headings: Iterable<Heading>): CodeSymbol[] {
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
  for (const { line, startLine = line, level, title } of headings) {
    close(level, startLine);
    const section: CodeSymbol = {
      kind: "section",
      name: excerpt(title),
      line,
      startLine,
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
