import type { Occurrence } from "../references/scan";
import type { Entity, Use } from "../semantics/facts/facts";
import type { Source } from "../semantics/source";
import type { Splice } from "../text/splice";

/** One name that changes. */
export interface RenamedToken extends Splice {
  /** Where the new name stands in `text`. */
  nameAtUtf16: number;
  isSure: boolean;
}

export interface RenamedFile {
  source: Source;
  /** In order. */
  tokens: RenamedToken[];
}

/** A place that is to change with the declarations. */
export interface RenamedUse {
  source: Source;
  use: Pick<Use, "word" | "offsetUtf16" | "shorthand">;
  isSure: boolean;
}

/** Tells a place in a file from every other. */
export function placeKey(path: string, offsetUtf16: number): string {
  return `${path}:${offsetUtf16}`;
}

export function keyOfUse({ source, use }: Pick<RenamedUse, "source" | "use">): string {
  return placeKey(source.path, use.offsetUtf16);
}

interface Halves {
  word: string;
  key: boolean;
  value: boolean;
  isSure: boolean;
}

/**
 * The changes that rename some declarations and uses. A shorthand such as `{ total }` of which only one half changes is
 * written out. `all` are the occurrences of the name, renamed or not.
 */
export function renamedFiles(
  declarations: readonly { source: Source; entity: Entity }[],
  uses: readonly RenamedUse[],
  all: readonly Occurrence[],
  [oldName, newName]: readonly [string, string],
): RenamedFile[] {
  const files = new Map<Source, Map<number, Halves>>();
  const mark = (source: Source, offsetUtf16: number, word: string, half: "key" | "value", isSure: boolean) => {
    const tokens = files.get(source) ?? new Map<number, Halves>();
    files.set(source, tokens);
    const known = tokens.get(offsetUtf16);
    tokens.set(offsetUtf16, {
      key: false,
      value: false,
      ...known,
      word,
      [half]: true,
      isSure: isSure && known?.isSure !== false,
    });
  };
  for (const { source, entity } of declarations)
    mark(source, entity.offsetUtf16, oldName, entity.scope.kind === "object" ? "key" : "value", true);
  for (const { source, use, isSure } of uses) mark(source, use.offsetUtf16, use.word, use.shorthand ?? "value", isSure);
  const shorthands = new Set(all.filter(({ use }) => use.shorthand).map(keyOfUse));

  return [...files]
    .sort(([a], [b]) => (a.path < b.path ? -1 : 1))
    .map(([source, marked]) => {
      const { spellings, naming } = source.language.scoping;
      const tokens = [...marked]
        .sort(([a], [b]) => a - b)
        .map(([startUtf16, { word, key, value, isSure }]): RenamedToken => {
          const place = { startUtf16, endUtf16: startUtf16 + word.length, isSure };
          if (word !== oldName) return { ...place, text: respelled(spellings, word, oldName, newName), nameAtUtf16: 0 };
          if (key === value || !shorthands.has(placeKey(source.path, startUtf16)))
            return { ...place, text: newName, nameAtUtf16: 0 };
          const before =
            naming?.beforeShorthand?.exec(source.page.text.slice(Math.max(0, startUtf16 - 20), startUtf16))?.[0] ?? "";
          const text = key ? `${newName}: ${before}${oldName}` : `${oldName}: ${before}${newName}`;
          return {
            ...place,
            startUtf16: startUtf16 - before.length,
            text,
            nameAtUtf16: key ? 0 : text.length - newName.length,
          };
        });
      return { source, tokens };
    });
}

/** The new name, spelled as `word` spells the old. */
function respelled(
  spellings: Source["language"]["scoping"]["spellings"],
  word: string,
  oldName: string,
  newName: string,
): string {
  for (const isOwn of [true, false]) {
    const spelled = spellings?.(newName, isOwn)[spellings(oldName, isOwn).indexOf(word)];
    if (spelled !== undefined) return spelled;
  }
  return newName;
}
