import type { RowSpan } from "../line-table";
import type { Subject } from "../reading";
import { coverage, wordSet } from "../resemblance";

export interface Replacement {
  /** How many of the old statements the new ones replace. */
  count: number;
  isSure: boolean;
}

/** New statements that touch a marker, and the old ones beside them. Both run away from the anchor. */
export interface Neighbours {
  fresh: [RowSpan, ...RowSpan[]];
  olds: [RowSpan, ...RowSpan[]];
  /** The file's row on the other side of the new ones, unless they have no anchor. */
  anchor: number | undefined;
  /** The text of the marker that they touch. */
  marker: string;
}

const ADDS: Replacement = { count: 0, isSure: true };
/** The share of its words that a statement has in common with another that it is much like, like, and faintly like. */
const [CLOSE, ALIKE, FAINT] = [0.75, 0.5, 0.25];
/** An old statement that has a new one's words is like it only if those are this many, and it is this short. */
const [MIN_TELLING_WORDS, MAX_HOLDING_ROWS] = [3, 8];
/** A marker that stands for all the items of a list, as `... existing routes ...` does, has a new one beside it. */
const ALL_ITEMS = /\b(?:existing|other|previous) (?:\w+ )?(?!lines|contents|statements)\w+s\b/i;
const LEAVES = /\b(?:return|raise|throw|continue|break|exit)\b/;
const TEST = /^(?:if|unless|guard)\b/;

/**
 * New statements that touch a marker may be added, or be the old ones beside them changed. Only a name, the
 * instructions, or their being like nothing there tells which.
 */
export function addsOrReplaces(neighbours: Neighbours, subject: Subject): Replacement {
  const { snippet, file, intent } = subject;
  const { fresh, olds, marker } = neighbours;
  const [own, old] = [fresh[0].start, file.statements(olds[0])[0] ?? olds[0].start];
  if (intent.onlyAdds || (snippet.at(own).kind === "decorator" && file.at(olds[0].end - 1).kind !== "decorator"))
    return ADDS;
  const like = compare(neighbours, old, subject);
  const count = Math.max(1, Math.min(like.run, fresh.length));
  const unsure = { count, isSure: false };
  const onlyAlters = intent.alters && !intent.adds;
  if (intent.replaces && onlyAlters && like.isNamed && file.defined(old) === undefined)
    return { count, isSure: count === fresh.length };
  if (fresh.every(({ start }) => snippet.at(start).declared)) {
    if (isRenamed(own, old, subject)) return { count: 1, isSure: true };
    return mayRedeclare(neighbours, old, like, subject) ? unsure : ADDS;
  }
  const leaves = fresh.some((span) => snippet.slice(span).some(({ code }) => LEAVES.test(code)));
  if (file.syntax.exits(file.at(old).text) && !leaves && !intent.alters && like.telling === 0) return ADDS;
  if (fresh.length === 1 && leaves && isNewGuard(own, old, neighbours.anchor, subject)) return ADDS;

  const isLike = like.nearest >= ALIKE && like.telling >= FAINT;
  if (ALL_ITEMS.test(marker) && !(onlyAlters && isLike)) return ADDS;
  if (intent.isSilent) {
    const isSmall = fresh.length === 1 && [fresh[0], olds[0]].some(({ start, end }) => end === start + 1);
    if (isSmall && like.isNearest && like.nearest >= ALIKE) return { count, isSure: true };
    return (isLike && like.nearest > ALIKE) || like.isLikeAnother ? unsure : ADDS;
  }
  // Items of a list are all alike, so a verb such as "use" or "make" does not show that one of them goes.
  const isSaid = onlyAlters && (intent.changes || !file.holdsMembers(file.at(old).parent));
  const sharesOnlyHeader =
    snippet.at(own).text === file.at(old).text &&
    coverage(wordSet(file.text(file.inside(old))), wordSet(snippet.text(snippet.inside(own)))) < ALIKE;
  if (sharesOnlyHeader && !intent.changes) return unsure;
  if (isSaid && isLike && like.isMutual && like.run === fresh.length) return { count, isSure: true };
  const isParagraph = file.syntax.isProse && file.syntax.traits.section && /^\p{L}.* /u.test(file.at(old).text);
  const isSuspect = like.telling >= FAINT || like.nearest === 1 || like.isNamed || like.isLikeAnother;
  return onlyAlters || isSuspect || isParagraph ? unsure : ADDS;
}

/** How like the old statements the new ones are. */
function compare({ fresh, olds, anchor }: Neighbours, old: number, { snippet, file, intent }: Subject) {
  const words = wordSet(fresh.map((span) => snippet.text(span)).join(" "));
  const oldWords = olds.map((span) => wordSet(file.text(span)));
  const likenesses = oldWords.map((theirs, at) => {
    const { start = 0, end = 0 } = olds[at] ?? {};
    const mayHold = words.size >= MIN_TELLING_WORDS && end - start <= MAX_HOLDING_ROWS;
    return Math.max(coverage(theirs, words), mayHold ? coverage(words, theirs) : 0);
  });
  const [nearestWords = new Set<string>(), beyond = new Set<string>()] = oldWords;
  const [nearest = 0] = likenesses;
  // In a list of like items, only the words that set the nearest apart from its neighbours show anything.
  const isPeer = anchor !== undefined && file.at(anchor).depth === file.at(old).depth;
  const neighbours = wordSet(isPeer ? file.at(anchor).text : "").union(intent.replaces ? new Set<string>() : beyond);
  const telling = nearestWords.difference(neighbours);
  const held = coverage(words, nearestWords);
  const unlike = likenesses.findIndex((likeness) => likeness < ALIKE);
  return {
    nearest,
    /** The share of the nearest's own words that the new ones have. */
    telling: coverage(telling, words),
    /** How many in a row are like them. */
    run: unlike === -1 ? olds.length : unlike,
    /** The instructions have a word that only the nearest has. */
    isNamed: intent.hasAnyOf(telling.difference(words)),
    isMutual: held > FAINT,
    isNearest: held > Math.max(ALIKE, coverage(words, neighbours)),
    /** The writer may have left out the marker between the anchor and the line that is changed. */
    isLikeAnother:
      nearest < (intent.isSilent ? ALIKE : CLOSE) &&
      oldWords.some(
        (theirs, at) => (likenesses[at] ?? 0) >= (nearest < ALIKE ? CLOSE : 1) && coverage(words, theirs) >= ALIKE,
      ),
  };
}

/** New names are added, but for these signs that they take the place of an old one. */
function mayRedeclare(
  { fresh, olds }: Neighbours,
  old: number,
  like: ReturnType<typeof compare>,
  { snippet, file, intent }: Subject,
): boolean {
  if (intent.replaces && !intent.adds) return true;
  if (snippet.defined(fresh[0].start) !== undefined) {
    // A heading with nothing below it may be the next one reworded, as may a definition beside one that is said to change.
    const isHeading = snippet.at(fresh[0].start).blockDepth < 0 && fresh[0].end === fresh[0].start + 1;
    const isSaid = intent.alters && !intent.adds && intent.names(file.defined(old) ?? "") && intent.places.length === 0;
    if (file.defined(old) !== undefined && (isHeading || isSaid)) return true;
    // A last line that the old one has too may be context, which would make this that one renamed.
    const last = file.at(olds[0].end - 1);
    return intent.isSilent && last.isWorded && last.text === snippet.at(fresh[0].end - 1).text && like.nearest >= ALIKE;
  }
  const { declared } = file.at(old);
  if (!declared) return like.telling >= ALIKE;
  if (declared.kind === "import" && imported(file.text(olds[0])) === imported(snippet.text(fresh[0]))) return true;
  const isPart = coverage(wordSet(snippet.text(fresh.at(-1) ?? fresh[0])), wordSet(file.text(olds[0]))) === 1;
  const isNeeded =
    declared.kind === "variable" && file.rows.filter(({ code }) => code.includes(declared.name)).length > 2;
  return isPart || (intent.alters && !intent.adds && (like.nearest >= FAINT || like.isNamed) && !isNeeded);
}

/** What an import brings in, wherever from: `x` of `import x from "a"`, `from a import x` and `use a::x`. */
function imported(text: string): string | undefined {
  return /^\w+ (.+?) (?:from|=) |(\w+)\W*$/.exec(text)?.slice(1).join("");
}

/** With no instructions, a function with the body of its neighbour is that one under a new name. */
function isRenamed(row: number, old: number, { snippet, file, intent }: Subject): boolean {
  const body = file.text(file.inside(old));
  return intent.isSilent && file.isFunction(old) && body !== "" && snippet.text(snippet.inside(row)) === body;
}

/** A test that leaves early, beside a statement that is no test of the same things and has another body. */
function isNewGuard(row: number, old: number, anchor: number | undefined, { snippet, file, intent }: Subject): boolean {
  const { text, end } = snippet.at(row);
  if (!TEST.test(text) || !snippet.isWhole(row) || intent.replaces || intent.removes) return false;
  if (!TEST.test(file.at(old).text)) return true;
  const known = wordSet(anchor === undefined ? "" : file.at(anchor).text);
  const hasBody = end > row + 1 && snippet.text(snippet.inside(row)) === file.text(file.inside(old));
  return !hasBody && !intent.alters && coverage(wordSet(file.at(old).text).difference(known), wordSet(text)) < FAINT;
}
