import type { Page } from "../../text/page";
import type { Part } from "../part";

const FROM = /^\s*FROM\s+(?:--\S+\s+)*(\S+)(?:\s+AS\s+(\S+))?/i;
const HEREDOC = /(?<!<)<<-?["']?([A-Za-z_]\w*)/g;

/** A stage reaches from its `FROM` to the next. One without a name goes by its image. */
export function dockerStages(page: Page): Part[] {
  const stages: Part[] = [];
  const isIdle = (line: number) => page.isBlank(line) || page.line(line).trimStart().startsWith("#");
  for (let line = 1, endLine = 1; line <= page.lineCount; line = ++endLine) {
    if (isIdle(line)) continue;
    let instruction = "";
    for (; ; endLine++) {
      const text = isIdle(endLine) ? "\\" : page.line(endLine).trimEnd();
      instruction += text.replace(/\\$/, " ");
      if (!text.endsWith("\\") || endLine === page.lineCount) break;
    }
    for (const [, closer] of instruction.matchAll(HEREDOC)) {
      while (endLine < page.lineCount && page.line(endLine).trim() !== closer) endLine++;
    }
    const [, image, name = image] = FROM.exec(instruction) ?? [];
    if (name) stages.push({ kind: "stage", name, line, endLine, depth: 0 });
    const stage = stages.at(-1);
    if (stage) stage.endLine = endLine;
  }
  return stages;
}
