import { scanFor } from "../references/scan";
import { openResolver } from "../references/subject";
import { isTypeMember, qualifiedName } from "../semantics/describe";
import type { Entity } from "../semantics/facts/facts";
import { idOf } from "../semantics/meaning";
import { areTwins, relationOf, typesOf } from "../semantics/relations";
import type { Resolver } from "../semantics/resolver";
import { applySplices } from "../text/splice";
import { placeIn } from "./report";
import type { RenamedFile } from "./splices";

/**
 * Says what is wrong if the new name is taken, or if any name would mean something else than it does. For that, the
 * project is resolved once more, as the rename would leave it.
 */
export async function clashOf(
  before: Resolver,
  family: readonly Entity[],
  files: readonly RenamedFile[],
  newName: string,
): Promise<string | undefined> {
  if (before.catalog.mentioning(newName).length === 0) return undefined;
  const taken = (resolver: Resolver, entity: Entity) =>
    `${qualifiedName(entity)} is already declared at ${placeIn(resolver.catalog, entity.scope.facts.path, entity.offsetUtf16)}.`;
  for (const member of family.filter(isTypeMember)) {
    const [rival] = before.memberOf(typesOf(before, member), {
      name: newName,
      scope: member.scope,
      space: "any",
    }).referents;
    if (rival) return taken(before, rival.entity);
  }

  const texts = new Map(files.map(({ source, tokens }) => [source.path, applySplices(source.page.text, tokens)]));
  const after = await openResolver(before.catalog.snapshot, texts);
  const renamed = new Map(files.flatMap(newPlaces));
  const tokenAt = (path: string, offsetUtf16: number) => renamed.get(`${path}:${offsetUtf16}`);
  const families = new Set(family.map(({ scope }) => scope.facts.language.scoping.family ?? scope.facts.language.id));
  const { declarations, occurrences } = scanFor(after, newName, [], {
    maxFiles: Infinity,
    maxParsedCharacters: Infinity,
    families,
  });
  const [ours, theirs] = [true, false].map((isOurs) =>
    declarations.filter(({ scope, offsetUtf16 }) => (tokenAt(scope.facts.path, offsetUtf16) !== undefined) === isOurs),
  );
  for (const entity of ours ?? []) {
    const isRival = (other: Entity) =>
      (other.kind !== "import" || other.scope.facts.path === entity.scope.facts.path) &&
      (areTwins(entity, other) || relationOf(after, entity, other) === "overrides");
    const rival = theirs?.find(isRival);
    if (rival) return taken(after, rival);
  }

  const ids = new Set(ours?.map(idOf));
  for (const { source, use, meaning } of occurrences) {
    const token = tokenAt(source.path, use.offsetUtf16);
    const [own, other] = [true, false].map(
      (isOurs) => meaning.referents.find(({ entity }) => ids.has(idOf(entity)) === isOurs)?.entity,
    );
    const place = placeIn(after.catalog, source.path, use.offsetUtf16);
    if (token?.isSure && other && !use.shorthand) {
      return `At ${place}, ${newName} would mean what ${placeIn(after.catalog, other.scope.facts.path, other.offsetUtf16)} declares.`;
    }
    if (!token && own && use.word === newName)
      return `At ${place}, ${newName} means something else, which it would hide.`;
  }
  return undefined;
}

/** The tokens by the places that their new names will have. */
function newPlaces({ source, tokens }: RenamedFile) {
  let shift = 0;
  return tokens.map((token) => {
    const place = `${source.path}:${token.startUtf16 + shift + token.nameAtUtf16}`;
    shift += token.text.length - (token.endUtf16 - token.startUtf16);
    return [place, token] as const;
  });
}
