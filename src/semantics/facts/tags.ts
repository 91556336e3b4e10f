// A tag is the literal that tells the types of a union apart, as in `kind: "circle"`.

import type { Node } from "web-tree-sitter";
import { remembered } from "../../base/remembered";
import { beside } from "./captures";
import type { FactReader } from "./declarations";
import { hasFlag } from "./facts";

const MAX_TAGS = 100;

/** Notes the tag of each member that has one, and where a test of a variable's tag holds. */
export function readTags({ captures, scopes, expressions, declared }: FactReader): void {
  const leaving = captures.starts("leaves");
  const tagsByCase = new Map<number, string[]>();
  for (const capture of captures.all("tag")) {
    const tag = captures.textOf(capture);
    const [member, tested, key, where] = ["tagged", "tested", "tagkey", "where"].map((name) => beside(capture, name));
    const entity = member && declared.get(member.startUtf16);
    if (entity) entity.tag = tag;
    if (!tested || !key || !where) continue;
    // A case that is not left falls into the next one. So may a default, of which no tag is known.
    const before = hasFlag(capture, "case") ? caseBefore(where.node) : undefined;
    const fallen = before && !leaving.has(before.startIndex) ? tagsByCase.get(before.startIndex) : [];
    const variable = expressions.of(tested);
    if (!fallen || fallen.length >= MAX_TAGS || variable.kind !== "name") continue;
    const tags = [...fallen, tag];
    tagsByCase.set(where.startUtf16, tags);
    const { startUtf16, endUtf16 } = where;
    remembered(scopes.facts.tagTests, variable.name, () => []).push({
      startUtf16,
      endUtf16,
      variable,
      key: captures.textOf(key),
      tags,
    });
  }
}

function caseBefore({ previousNamedSibling: before }: Node): Node | null {
  return before?.isExtra ? caseBefore(before) : before;
}
