import { likelyLanguage } from "../languages/classify";
import type { Catalog } from "../semantics/catalog";
import type { Entity } from "../semantics/facts/facts";
import type { RenamedUse } from "./splices";

/** The places where the language may mean a declaration, though no use is seen there. */
export function unseenUsesOf(catalog: Catalog, { name, kind, scope }: Entity): RenamedUse[] {
  const { path: home, language } = scope.facts;
  const pattern = language.scoping.unseenUses?.(RegExp.escape(name));
  if (!pattern) return [];
  const paths = new Set([home, ...(kind === "parameter" ? [] : catalog.mentioning(name))]);
  return [...paths].flatMap((path) => {
    const source = likelyLanguage(path) === language ? catalog.source(path) : undefined;
    if (!source) return [];
    return Array.from(source.page.text.matchAll(pattern), ({ index }) => ({
      source,
      use: { word: name, offsetUtf16: index },
      isSure: false,
    }));
  });
}
