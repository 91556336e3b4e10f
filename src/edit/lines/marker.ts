import { MAX_STUDIED_CHARACTERS } from "../limits";

/**
 * `keep` stands for lines that stay. `maybe` does too, unless it turns out to stand for nothing.
 * `removal` says that lines go, without showing which.
 */
export type MarkerKind = "keep" | "maybe" | "removal";

const COMMENT_START =
  /^(?:\{\s?\/\*+|\/\*+|\/\/[/!]?|<!--|<%[#-]+|\{\{!-*|\{#|\(\*|\{-|#+|--|;+|%+|\*|"""|'''|' |REM\b|::)/;
const COMMENT_END = /(?:\*\/\s?\}|\*\/|-->|-*%>|-*\}\}|#\}|\*\)|-\}|"""|''')[,;]?$/;
const CODE_AFTER_COMMENT = /\*\/ ?\w/;
const DOTS_FIRST = /^[([<]?\s?(?:\.{3,}|…|⋮|\. \. \.)/;
const DOTS_LAST = /(?:\.{3,}|…|\. \. \.)\s?[)\]>]?[,;]?$/;

const KEPT =
  "unchanged|unmodified|untouched|omitted|elided|truncated|snip(?:ped)?|(?:the )?same(?: as (?:before|above|the original))?|as (?:before|is|it is|it was|they are|they were)|not shown|for brevity|no changes?(?: needed| here)?";
const OLD = "existing|rest of|remaining|remainder of|previous|original|other|unchanged";
const THINGS =
  "code|file|imports?|methods?|functions?|class(?:es)?|implementation|logic|contents?|body|tests?|fields|properties|props|cases|lines|config(?:uration)?|component|module|styles|routes|members|definitions|setup|docstring|jsx|markup|script";

const HINT = new RegExp(
  String.raw`\b(?:${KEPT}|${OLD}|rest|keep|more code|code (?:above|below|before|after|here))\b`,
  "i",
);
const POINTS_AT_CODE = new RegExp(
  String.raw`\b(?:${KEPT}|${OLD}|the rest|as (?:above|usual)|stays?|remains?|etc|and so on)\b|^(?:keep|leave|earlier|more)\b|\.{3}|…|不变|省略|其余|既存|変更なし|생략|sin cambios|sem alteraç|inchangé|unverändert|без изменений`,
  "i",
);
const MAX_REMARK_WORDS = 9;
const SAYS_KEPT = new RegExp(String.raw`\b(?:${KEPT})\b`, "i");
/** Wordings that are markers even without dots. Each must be the whole comment, which prose rarely is. */
const PHRASES = [
  `(?:(?:keep|leave|all|the|your) )*(?:${OLD}) (?:[\\w-]+ ){0,3}(?:${THINGS})(?: (?:(?:go(?:es)?|continues?) )?(?:here|above|below))?`,
  `(?:(?:keep|leave|all|the) )*(?:${OLD}|everything|${THINGS}) (?:\\S+ ){0,6}?(?:${KEPT})(?: (?:here|above|below|for brevity))?`,
  `(?:${KEPT})(?: for brevity)?`,
  `(?:your |the )?(?:${THINGS}) (?:goes )?here`,
  `keep (?:the )?(?:rest|existing code\\b.*)`,
].map((phrase) => new RegExp(`^${phrase}$`, "i"));
const LOOSE_PHRASE = /^(?:\S+ ){1,4}(?:unchanged|omitted|(?:stays?|remains?) the same|same as before)$/i;
/** A comment that has one of the first words, and none but those of both lists, says nothing but that code stays. */
const [STAYING_WORDS, PLAIN_WORDS] = [
  `existing unchanged untouched unmodified same stay stays remain remains rest changes etc
   resto igual existente existentes cambios inalterado reste inchangé existant bleibt unverändert bestehender invariato`,
  `the of all and as is are it this these those here there above below before was were other old earlier previous nothing no
   not else everything code lines part parts stuff bits things steps put goes keep leave alone exactly
   el la lo los del de do da o que queda sigue sin código codigo permanece du le est der des so wie bisher il codice`,
].map((words) => new Set(words.split(/\s+/))) as [Set<string>, Set<string>];
/** `existing rules`, `rest of the query`. */
const OLD_THINGS = /^(?:(?:all |the )?existing|(?:the )?rest of(?: the)?)(?: [\w-]+){1,2}$/i;
const REMOVAL = /^(?:removed?|deleted?|drop(?:ped)?)\s|\b(?:removed|deleted)\b/i;
const TEMPLATE_MARKER = /^(?:\{\{ ?\.{3} ?\}\}|\{% ?comment ?%\} ?\.{3}.*\{% ?endcomment ?%\})$/;
/** As often a remark on the code below it. */
const IMPERATIVE = /^keep (?:the )?existing (?!code|imports|methods|functions|implementation)\w+$/i;
/** The heading that `smart_read` puts above a span. */
const SPAN_HEADING = /^# \w+(?: \S+)? \(lines \d+-\d+[^)]*\)$/;

/** What a trimmed line stands for, or undefined when it is ordinary text. */
export function markerKind(text: string): MarkerKind | undefined {
  if (text.length > MAX_STUDIED_CHARACTERS) return undefined;
  if (SPAN_HEADING.test(text) || TEMPLATE_MARKER.test(text)) return "keep";
  const commented = COMMENT_START.test(text);
  if (commented ? CODE_AFTER_COMMENT.test(text) : !/^[.…⋮([<]/.test(text)) return undefined;
  const body = commented ? text.replace(COMMENT_START, "").replace(COMMENT_END, "").trim() : text;
  const [first, last] = [DOTS_FIRST.test(body), DOTS_LAST.test(body)];
  const words = body
    .replace(DOTS_FIRST, "")
    .replace(DOTS_LAST, "")
    .replace(/^[\s([<=*-]+|(?<![\s)\]>=*.,;-])[\s)\]>=*.,;-]+$/g, "");
  if (!commented) return uncommentedKind(body, words, first, last);
  if (first || last) return dottedKind(words, first, last);
  // Without dots, a heading or a bullet is a marker only when it says that something is unchanged.
  if (/^(?:##|\* )/.test(text) && !SAYS_KEPT.test(words)) return undefined;
  if (IMPERATIVE.test(words)) return "maybe";
  if (PHRASES.some((phrase) => phrase.test(words)))
    return SAYS_KEPT.test(words) || /existing|rest/i.test(words) ? "keep" : "maybe";
  return LOOSE_PHRASE.test(words) || OLD_THINGS.test(words) || onlySaysKept(words) ? "maybe" : undefined;
}

function onlySaysKept(text: string): boolean {
  const words = new Set(text.toLowerCase().split(/[\s,]+/));
  return !words.isDisjointFrom(STAYING_WORDS) && words.difference(STAYING_WORDS).isSubsetOf(PLAIN_WORDS);
}

function dottedKind(words: string, first: boolean, last: boolean): MarkerKind | undefined {
  if (first && REMOVAL.test(words) && !/\b(?:unchanged|same|brevity|existing)\b/i.test(words)) return "removal";
  if (words === "" || (first && (last || HINT.test(words)))) return "keep";
  if (first) return "maybe";
  if (PHRASES.some((phrase) => phrase.test(words))) return "keep";
  return HINT.test(words) && words.split(" ").length <= 6 ? "maybe" : undefined;
}

/** A spread has no space after its dots, and a doctest's continuation does not end in dots. */
function uncommentedKind(text: string, words: string, first: boolean, last: boolean): MarkerKind | undefined {
  if (words === "") return (first && !/^[([]/.test(text)) || text === "[...]" ? "maybe" : undefined;
  if (/^(?:#|\/\/)/.test(words) && first) return HINT.test(words) ? "keep" : undefined;
  if (!words.includes(" ") && /^[([]?\.{3}\S/.test(text) && !last) return undefined;
  if (!/^[\p{L}\d][\p{L}\d\s,'()/_-]*$/u.test(words)) return undefined;
  if (first && (last || HINT.test(words))) return dottedKind(words, first, last);
  return /^[([]/.test(text) && words.includes(" ") && PHRASES.some((phrase) => phrase.test(words)) ? "keep" : undefined;
}

/** Whether a comment points at other code, as one does that stands for it: `// as above`, `# (earlier steps)`. */
export function mayStandForCode(comment: string): boolean {
  const body = comment.replace(COMMENT_START, "").replace(COMMENT_END, "").trim();
  return /^[([].*[)\]]$/.test(body) || (body.split(" ").length <= MAX_REMARK_WORDS && POINTS_AT_CODE.test(body));
}

/** A line with a marker after or within its code, as in `class A { ... }`, cut around that marker. */
export function splitAtMarker(text: string): [before: string, after: string] | undefined {
  if (text.length > MAX_STUDIED_CHARACTERS || COMMENT_START.test(text)) return undefined;
  const pieces =
    /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`|(\/\*.*?\*\/|<!--.*?-->|(?<=\s)(?:\/\/|#) .*|(?<=\{ ?)\.{3}(?= ?\}))/g;
  for (const { 1: piece, index } of text.matchAll(pieces)) {
    if (piece === undefined || !/\.{3}|…/.test(piece) || (piece !== "..." && markerKind(piece) !== "keep")) continue;
    return [text.slice(0, index).trimEnd(), text.slice(index + piece.length).trimStart()];
  }
  return undefined;
}
