import type { SymbolKind } from "../syntax/symbol";
import { count, printablePath } from "../text/phrases";
import type { ChangeKind } from "./changed";

export interface MappedSymbol {
  kind: SymbolKind;
  name: string;
  line: number;
  signature: string;
  change?: ChangeKind;
}

interface MappedFile {
  path: string;
  change?: ChangeKind;
  symbols: MappedSymbol[];
}

/** What `booster map --json` prints. */
export interface RepoMap {
  files: MappedFile[];
  /** The source files in the project or, with `since`, the files that changed. */
  total_files: number;
  /** Symbols that did not fit the budget. */
  omitted_symbols: number;
  /** Files whose symbols were not ranked or compared, because there are too many. */
  unexamined_files: number;
  since?: string;
  /** The test files that have changed or that reach what has, the likeliest first. */
  tests?: string[];
  total_tests?: number;
}

export function renderMap(map: RepoMap): string {
  if (map.total_files === 0)
    return map.since === undefined ? "The project has no source files." : `Nothing has changed since ${map.since}.`;
  return [...map.files.flatMap(fileLines), ...testLine(map), ...note(map)].join("\n");
}

function fileLines({ path, change, symbols }: MappedFile): string[] {
  const names = new Set(symbols.map(({ name }) => name));
  const lines = symbols.map(({ name, line, signature, change }) => {
    const owner = name.slice(0, Math.max(0, name.lastIndexOf(".")));
    if (change === "removed") return `  removed: ${name}`;
    const start = change ? `${line} ${change}:` : line;
    if (names.has(owner)) return `    ${start} ${signature}`;
    return `  ${start} ${signature.includes(owner) ? "" : `(${owner}) `}${signature}`;
  });
  return [printablePath(path) + (change && change !== "changed" ? ` (${change})` : ""), ...lines];
}

function testLine({ tests = [], total_tests = 0 }: RepoMap): string[] {
  const more = total_tests > tests.length ? `, and ${total_tests - tests.length} more` : "";
  return tests.length > 0 ? [`Tests to run: ${tests.map(printablePath).join(", ")}${more}`] : [];
}

function note({ files, total_files, omitted_symbols, unexamined_files, since }: RepoMap): string[] {
  if (omitted_symbols === 0 && unexamined_files === 0 && (since === undefined || files.length === total_files))
    return [];
  const all = count(total_files, since === undefined ? "source file" : "changed file");
  const unexamined = unexamined_files > 0 ? `, and ${count(unexamined_files, "file")} not examined` : "";
  return [
    `[${files.length} of ${all}; ${count(omitted_symbols, "symbol")} left out${unexamined}. Give a task or a larger budget.]`,
  ];
}
