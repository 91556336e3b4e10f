import { mentions } from "../../lines/shape";
import type { NamedPlace } from "../instructions";
import type { RowSpan } from "../line-table";
import type { Subject } from "../reading";
import { wordSet } from "../resemblance";
import type { Row } from "../rows";
import type { SnippetSegment } from "../snippet";

/**
 * The point at which new statements are said to go: by the instructions ("after post"), or by the marker below them
 * ("... close unchanged ..."). `unknown` where a place is named that is not surely one of the file's.
 * They must stand at `depth` there.
 */
export function namedPlace(
  segment: SnippetSegment,
  room: RowSpan,
  depth: number,
  subject: Subject,
): number | "unknown" | undefined {
  const { snippet, file, intent } = subject;
  const heads = snippet.statements(segment);
  const peers = [...file.rows.keys()].slice(room.start, room.end).filter((row) => {
    const { kind, declared, depth: own } = file.at(row);
    return kind === "code" && own === depth && declared?.kind === snippet.at(heads[0] ?? -1).declared?.kind;
  });
  const [place, other] = intent.places;
  if (!place) {
    const next = peers.find((row) => isNamedIn(segment.below.text, file.defined(row)));
    return next === undefined ? undefined : file.preambleStart(next);
  }
  const isNewName = (row: number) => {
    const { declared } = snippet.at(row);
    return declared?.kind === "variable" && file.withName(declared.name).length === 0;
  };
  const isNew =
    (intent.onlyAdds || (!intent.changes && heads.every(isNewName))) &&
    heads.length > 0 &&
    heads.every((row) => snippet.isWhole(row));
  const areImports = heads.length > 0 && heads.every((row) => snippet.at(row).declared?.kind === "import");
  // Among the steps of a function, "after" more often tells a time than a place, unless it names one of a kind.
  const places = peers.filter(
    (row) => !isInFunction(row, subject) || formOf(file.at(row)) === formOf(snippet.at(heads[0] ?? -1)),
  );
  const row = (isNew || areImports) && !other ? rowNamed(place, places, subject) : undefined;
  if (row === undefined) return "unknown";
  return place.side === "after" ? file.at(row).end : file.preambleStart(row);
}

/** What a statement calls first, as `useState` or `parser.add_argument`; or else all of it. */
function formOf({ code, text }: Row): string {
  return /(?<![\w$.>:])[\w$.>:-]+(?=\()/.exec(code)?.[0] ?? text;
}

/** The one row that declares a name in a phrase, or else that has the most of its words. */
function rowNamed({ phrase }: NamedPlace, rows: readonly number[], { file }: Subject): number | undefined {
  const tokens = phrase.split(/[\s`"'()]+/);
  const named = rows.filter((row) => tokens.includes(file.at(row).declared?.name.replace(/["']/g, "") || " "));
  const words = wordSet(phrase);
  const shared = rows.map((row) => wordSet(file.at(row).text).intersection(words).size);
  const most = shared.reduce((a, b) => Math.max(a, b), Math.max(1, Math.ceil(words.size / 3)));
  const [only, other] = named.length > 0 ? named : rows.filter((_, at) => shared[at] === most);
  return other === undefined ? only : undefined;
}

function isInFunction(row: number, subject: Subject): boolean {
  const { parent } = subject.file.at(row);
  return subject.file.isFunction(parent) || (!subject.file.holdsMembers(parent) && isInFunction(parent, subject));
}

/** A name such as `code` or `rest` is a word of most markers. */
function isNamedIn(marker: string, name: string | undefined): boolean {
  const own = marker.replace(/\b(?:existing|rest|code|file|other|same|unchanged)\b/gi, "");
  return name !== undefined && mentions(own, name.split(".").at(-1) ?? "");
}
