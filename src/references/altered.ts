import { classify } from "../languages/classify";
import { isDefinition } from "../semantics/site";
import { outline } from "../syntax/outline";
import { MAX_SIGNATURE_CHARACTERS } from "../syntax/signature";
import { type CodeSymbol, isContainer, shortName } from "../syntax/symbol";
import { splitLines } from "../text/lines";

/** A file before and after an edit. One that is new, or gone, is empty on that side. */
export interface EditedText {
  path: string;
  before: string;
  after: string;
}

/** The names in a file whose uses an edit may have left behind. */
export interface Altered {
  path: string;
  /** Of symbols that are gone or have another signature, and of what may have been a field. */
  names: string[];
}

/** How many lines of a function are compared where its signature is too long to tell. */
const HEAD_LINES = 30;

/** Found from the two outlines alone, so that an edit which alters no name costs no more than this. */
export async function alteredBy({ path, before, after }: EditedText): Promise<Altered> {
  const language = classify(path, before).code?.language;
  if (!language || before === "") return { path, names: [] };
  const [old, now] = [await shapeOf(path, before), await shapeOf(path, after)];
  const changed = [...old.heads].flatMap(([head, name]) => (now.heads.has(head) ? [] : name));
  const { declaresOutside } = language.scoping;
  const isDeclared = (word: string, text: string) =>
    declaresOutside !== undefined && text.search(declaresOutside(word)) !== -1;
  const kept = new Set(now.lines);
  const assigned = old.lines.flatMap((line) =>
    kept.has(line) ? [] : (line.match(/\w+/g) ?? []).filter((word) => isDeclared(word, line)),
  );
  const fields = [...old.memberWords].flatMap(([key, word]) => (now.memberWords.has(key) ? [] : word));
  return { path, names: [...new Set([...changed, ...fields, ...assigned.filter((word) => !isDeclared(word, after))])] };
}

/** A file's signatures, and the words in the lines of its types that no member covers. */
async function shapeOf(path: string, text: string) {
  const lines = splitLines(text);
  const { symbols } = await outline(path, text);
  const headOf = ({ name, kind, signature, line, endLine }: CodeSymbol) => {
    if (kind !== "function" && kind !== "method" && kind !== "class") return name;
    const isCut = signature.length >= MAX_SIGNATURE_CHARACTERS;
    return `${name} ${isCut ? lines.slice(line - 1, Math.min(endLine, line + HEAD_LINES)).join() : signature}`;
  };
  const owners: (CodeSymbol | undefined)[] = Array(lines.length);
  for (const symbol of symbols)
    owners.fill(
      isContainer(symbol) || symbol.kind === "type" ? symbol : undefined,
      symbol.startLine - 1,
      symbol.endLine,
    );
  const memberWords = new Map(
    lines.flatMap((line, at) =>
      owners[at] ? (line.match(/\w+/g) ?? []).map((word) => [`${owners[at]?.name} ${word}`, word] as const) : [],
    ),
  );
  return {
    lines,
    memberWords,
    heads: new Map(symbols.filter(isDefinition).map((symbol) => [headOf(symbol), shortName(symbol)])),
  };
}
