import type { Code } from "../languages/classify";
import type { Language } from "../languages/language";
import type { ModuleFinder } from "../languages/modules";
import { STRING } from "../languages/skimming";

/** The distinct names in a file, as far as they can be told without a parse. */
export interface FileWords {
  /** Outside comments and strings: `total` alone, `cart.total` after a name, `.total` after anything else. */
  names: string[];
  /** Its imports as they are written or, in a language that has no rules for modules, their words. */
  imports: string[];
}

const NAME = String.raw`[A-Za-z_$][\w$]*`;
const IMPORT_LINE = /^[ \t]*(?:import|from|use|using|open|alias|source|#[ \t]*include|require\w*)\b.*/gm;

export function fileWordsOf({ language, text }: Code, finder: ModuleFinder | undefined): FileWords {
  const names = new Set<string>();
  const token = new RegExp(`${literalOf(language)}|(?<joint>\\.|::|->)?(?<name>${NAME})`, "g");
  let [previous, previousEnd] = ["", -1];
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const { joint, name } = match.groups ?? {};
    if (name === undefined) continue;
    names.add(joint === undefined ? name : `${match.index === previousEnd ? previous : ""}.${name}`);
    [previous, previousEnd] = [name, token.lastIndex];
  }
  const imports =
    finder?.loadedBy(text) ??
    text
      .match(IMPORT_LINE)
      ?.join(" ")
      .match(/[\w-]+/g);
  return { names: [...names], imports: [...new Set(imports)] };
}

/** A pattern for the language's comments and strings. */
function literalOf({ skimming, comments: { line, block } }: Language): string {
  const blockComment = block ? [`${RegExp.escape(block[0])}[\\s\\S]*?(?:${RegExp.escape(block[1])}|$)`] : [];
  return (
    skimming?.literal.source ??
    [...blockComment, ...line.map((mark) => `${RegExp.escape(mark)}.*`), STRING.source].join("|")
  );
}
