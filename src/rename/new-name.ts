import { type Refusal, refuse } from "../base/refusal";
import type { Language } from "../languages/language";
import { isKeywordOf } from "../syntax/parser";
import { oneLine } from "../text/phrases";

const NAME = /^[\p{L}_][\p{L}\p{M}\p{N}_]*$/u;

/** A mark such as `#`, `$` or `?` is taken to be valid where the old name has it. */
export function newNameRefusal(language: Language, oldName: string, newName: string): Refusal | undefined {
  const refusal = (fault: string) =>
    refuse("bad-argument", `"${oneLine(newName, 100)}" ${fault}.`, "Give another new name, with no qualifier.");
  const { naming } = language.scoping;
  const marks = new Set(oldName.match(/[^\p{L}\p{N}_]/gu));
  const letters = [...newName]
    .filter((character) => !marks.has(character) && !naming?.marks?.includes(character))
    .join("");
  if (!NAME.test(letters) || (oldName.startsWith("#") && !newName.startsWith("#")))
    return refusal("is not a valid name here");
  if (newName === oldName) return refusal("is its name already");
  const isKeyword = naming ? naming.keywords.split(/\s+/).includes(newName) : isKeywordOf(language, newName);
  return isKeyword ? refusal("is a keyword") : undefined;
}
