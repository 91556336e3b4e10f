import type { Page } from "../../text/page";
import type { Heading } from "../language";

export function* markdownHeadings(page: Page): Generator<Heading> {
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
