import { posix } from "node:path";
import { type Result, refuse } from "../base/refusal";
import type { Snapshot } from "../index/snapshot";
import { folderOf, pathIn } from "../languages/modules";
import { lineTextOf } from "../references/find-uses";
import { type Mention, type NameScan, scanFor } from "../references/scan";
import { findSubject, openResolver } from "../references/subject";
import { Judge } from "../references/verdict";
import { qualifiedName } from "../semantics/describe";
import { type Entity, hasFlag } from "../semantics/facts/facts";
import { idOf } from "../semantics/meaning";
import type { Resolver } from "../semantics/resolver";
import { count, printablePath } from "../text/phrases";
import { clashOf } from "./clash";
import { demandOn } from "./demands";
import { type Family, familyFrom } from "./family";
import { newNameRefusal } from "./new-name";
import { type ChangedFile, mentionsInProse, withProse } from "./prose";
import { ambiguous, hiddenFromOthers, missing } from "./refusals";
import { placeIn, type UnsurePlace } from "./report";
import { keyOfUse, placeKey, type RenamedUse, renamedFiles } from "./splices";
import { stringsNaming } from "./strings";
import { unseenUsesOf } from "./unseen";

export interface RenameRequest {
  symbol: string;
  newName: string;
  unsure?: "rename" | "leave";
  /** Whether mentions in comments, documents and the titles of tests change too. */
  comments?: boolean;
}

export interface RenamePlan {
  /** Qualified. */
  name: string;
  files: (ChangedFile & { movedTo?: string })[];
  also: string[];
  unsure: UnsurePlace[];
  mentions: Mention[];
  /** How many files hold the name that the caller may not read. */
  deniedFiles: number;
}

/** No batch could hold more. */
const MAX_PARSED_CHARACTERS = 48_000_000;

/** Works out a rename, and writes nothing. A plan with `unsure` places needs the request to say what becomes of them. */
export async function planRename(snapshot: Snapshot, request: RenameRequest): Promise<Result<RenamePlan>> {
  const { newName } = request;
  const resolver = await openResolver(snapshot);
  const subject = findSubject(resolver, request.symbol);
  // A constructor that bears its type's name goes with the type.
  const starts = subject.entities.map((entity) =>
    hasFlag(entity, "constructs") && entity.scope.entity?.name === entity.name ? entity.scope.entity : entity,
  );
  const [first] = starts;
  if (!first || first.name !== subject.name) return missing(snapshot, request.symbol, subject);
  const invalid = newNameRefusal(first.scope.facts.language, first.name, newName);
  if (invalid) return invalid;

  const scan = scanFor(resolver, first.name, starts, {
    maxFiles: Infinity,
    maxParsedCharacters: MAX_PARSED_CHARACTERS,
    readsText: true,
  });
  const [unread] = scan.unsearched;
  if (unread !== undefined) {
    const reason = `${count(scan.unsearched.length, "file")} with that name in it could not be parsed, such as ${printablePath(unread)}.`;
    return refuse("too-large", reason, "Rename it with a language server.");
  }
  const isTwin = (entity: Entity) =>
    entity.scope.facts.path === first.scope.facts.path &&
    qualifiedName(entity) === qualifiedName(first) &&
    isAlike(entity, first);
  const { members, fitting, uses: inCode } = gather(resolver, starts.filter(isTwin), scan, request.unsure === "rename");
  const ids = new Set(members.map(idOf));
  if (!starts.every((entity) => ids.has(idOf(entity)))) return ambiguous(subject);

  const { catalog } = resolver;
  const describe = (entity: Entity) =>
    `${qualifiedName(entity)} ${placeIn(catalog, entity.scope.facts.path, entity.offsetUtf16)}`;
  const demands = members.flatMap((entity) => demandOn(resolver, entity, members) ?? []);
  const certain = demands.find(({ isCertain }) => isCertain);
  if (certain)
    return refuse(
      "foreign",
      `${describe(certain.entity)} must keep its name: ${certain.reason}.`,
      "Leave it, or edit it by hand.",
    );

  const declarations = members.flatMap((entity) => {
    const source = catalog.source(entity.scope.facts.path);
    return source?.page.text.startsWith(entity.name, entity.offsetUtf16) ? { source, entity } : [];
  });
  const usingPaths = new Set([...declarations, ...inCode].map(({ source }) => source.path));
  const namesakes = scan.declarations.filter((it) => it.kind !== "import" && !ids.has(idOf(it)));
  const inProse = request.comments ? mentionsInProse(catalog, members, namesakes, scan) : [];
  const proseOffsets = new Set(inProse.map(({ path, offsetUtf16 }) => placeKey(path, offsetUtf16)));
  const strings = scan.strings.filter(
    ({ source, offsetUtf16 }) => !proseOffsets.has(placeKey(source.path, offsetUtf16)),
  );
  const inStrings = stringsNaming(first, strings, usingPaths).map(({ source, offsetUtf16 }) => ({
    source,
    use: { word: first.name, offsetUtf16 },
    isSure: false,
  }));
  const seen = new Set([
    ...[...scan.occurrences, ...inStrings].map(keyOfUse),
    ...scan.declarations.map(({ scope, offsetUtf16 }) => placeKey(scope.facts.path, offsetUtf16)),
    ...proseOffsets,
  ]);
  const unseen = unseenUsesOf(catalog, first).filter((it) => !seen.has(keyOfUse(it)));
  const uses = [...inCode, ...inStrings, ...unseen];
  const renamed = uses.filter(({ isSure }) => isSure || request.unsure === "rename");
  const files = renamedFiles(declarations, renamed, scan.occurrences, [first.name, newName]);
  const clash = hiddenFromOthers(first, files, newName) ?? (await clashOf(resolver, members, files, newName));
  if (clash) return refuse("clash", clash, "Give another new name.");

  const doubt = (entity: Entity, why: string): UnsurePlace => {
    const { path } = entity.scope.facts;
    return {
      path,
      line: catalog.source(path)?.page.lineOf(entity.offsetUtf16) ?? 1,
      text: `${qualifiedName(entity)}: ${why}`,
    };
  };
  const unsure = [
    ...demands.map(({ entity, reason }) => doubt(entity, reason)),
    ...fitting.map((entity) => doubt(entity, "its type may stand for the other")),
    ...uses
      .filter(({ isSure }) => !isSure)
      .map(({ source, use }) => {
        const line = source.page.lineOf(use.offsetUtf16);
        return { path: source.path, line, text: lineTextOf({ source, line }) };
      }),
  ];
  const also = members.flatMap((entity) => {
    const name = qualifiedName(entity);
    if (entity.scope.kind === "object") return [];
    return name !== qualifiedName(first) ? name : isAlike(entity, first) ? [] : `the ${entity.kind} ${name}`;
  });
  const renamedMentions = new Set([...proseOffsets, ...renamed.map(keyOfUse)]);
  return {
    ok: true,
    name: qualifiedName(first),
    files: withProse(files, inProse, [first.name, newName]).map((file) => ({
      ...file,
      movedTo: newPathOf(file.source.path, first, newName),
    })),
    also: [...new Set(also)],
    unsure: [...new Map(unsure.map((place) => [`${place.path}:${place.line}`, place])).values()],
    mentions: scan.mentions.filter(({ path, offsetUtf16 }) => !renamedMentions.has(placeKey(path, offsetUtf16))),
    deniedFiles: snapshot.deniedFilesHolding(first.name).length,
  };
}

/** Many languages keep fields and methods, or types and functions, apart though they bear one name. */
function isAlike(a: Entity, b: Entity): boolean {
  return (a.kind === "function") === (b.kind === "function");
}

/** The declarations that change together, and their uses. An alias keeps its name, so its uses are left out. */
function gather(
  resolver: Resolver,
  starts: readonly Entity[],
  { declarations, occurrences }: Pick<NameScan, "declarations" | "occurrences">,
  takesUnsure: boolean,
): Family & { uses: RenamedUse[] } {
  const family = familyFrom(resolver, starts, declarations, occurrences, takesUnsure);
  const judge = new Judge(resolver, family.members, declarations);
  const declared = new Set(family.members.map(idOf));
  const name = starts[0]?.name ?? "";
  const uses = occurrences.flatMap((occurrence) => {
    const { source, use } = occurrence;
    const isSpelling =
      use.word === name ||
      [true, false].some((isOwn) => source.language.scoping.spellings?.(name, isOwn).includes(use.word));
    const verdict =
      isSpelling && (use.shorthand === "value" || !declared.has(`${source.path}:${use.offsetUtf16}:${name}`))
        ? judge.verdictOn(occurrence)
        : undefined;
    return verdict === "sure" || verdict === "unsure" ? { ...occurrence, isSure: verdict === "sure" } : [];
  });
  // The key of a literal is a declaration too, with uses of its own.
  const keys = new Set(
    uses.flatMap(({ source, use, isSure }) =>
      use.shorthand !== "value" && (isSure || takesUnsure) ? `${source.path}:${use.offsetUtf16}:${name}` : [],
    ),
  );
  const more = declarations.filter((entity) => entity.scope.kind === "object" && keys.has(idOf(entity)));
  return more.length === 0
    ? { ...family, uses }
    : gather(resolver, [...family.members, ...more], { declarations, occurrences }, takesUnsure);
}

function newPathOf(path: string, { name, kind, scope }: Entity, newName: string): string | undefined {
  const { name: stem, ext } = posix.parse(path);
  const isNamesake = kind === "type" && scope.kind === "file" && path === scope.facts.path && stem === name;
  return isNamesake && scope.facts.language.scoping.naming?.namesFileAfterType
    ? pathIn(folderOf(path), newName + ext)
    : undefined;
}
