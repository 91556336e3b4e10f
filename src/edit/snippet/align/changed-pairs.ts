import { looseText } from "../../lines/loose";
import { Likeness } from "../../lines/similarity";
import type { Subject } from "../reading";
import type { Row } from "../rows";
import type { Pair } from "./pair";
import { ALIGNMENT_WEIGHTS } from "./weights";

const SIMILAR_PER_ROW = 6;
const MIN_LIKENESS = 0.3;
/** The longest statement that is paired as a whole with one that is laid out differently. */
const MAX_STATEMENT_ROWS = 16;

/** Gives a function that pairs a row with the lines that it may be a new version of: like ones, and those suggested. */
export function changedPairs(subject: Subject): (row: number, copyGain: number, suggested: number[]) => Pair[] {
  const { snippet, file } = subject;
  let measure: Likeness | undefined;
  return (row, copyGain, suggested) => {
    measure ??= new Likeness(file.rows.map(({ text }) => text));
    const own = snippet.at(row);
    const like = measure.to(own.text);
    const known = snippet.counterparts[row] ?? renamed(subject, row);
    const pairs: Pair[] = [];
    for (const old of new Set([...like.nearest(SIMILAR_PER_ROW), ...suggested, known ?? -1])) {
      const theirs = file.at(old);
      if (theirs.text === own.text || theirs.text === "") continue;
      const isNamed = own.declared !== undefined && (old === known || declareOneName(own, theirs));
      const shared = like.line(old);
      const isRespelt = shared > 0.4 && spelling(own) === spelling(theirs);
      const pair = (rowEnd: number, oldEnd: number, tokens: number) => {
        const likeness = isRespelt ? 1 : byNames(tokens, own, theirs, isNamed);
        const most = copyGain - ALIGNMENT_WEIGHTS.changedLine * (1.25 - likeness);
        const gain = Math.min(most, ALIGNMENT_WEIGHTS.likeness * (likeness - ALIGNMENT_WEIGHTS.evenLikeness));
        const kind = isNamed || isRespelt ? "named" : "alike";
        if (likeness >= MIN_LIKENESS)
          pairs.push({ row, rowEnd, old, oldEnd, kind, isContext: false, gain, shift: theirs.depth - own.depth });
      };
      pair(row + 1, old + 1, shared);
      if (snippet.net(row, row + 1) === file.net(old, old + 1) || !snippet.isWhole(row)) continue;
      if (snippet.defined(row) !== undefined) {
        // A block takes the place of an expression as its body, or the other way round.
        const isClosed = snippet.hasCloser(row) || own.end === row + 1 || snippet.at(own.end - 1).code.endsWith(";");
        if (isNamed && isClosed && snippet.hasCloser(row) !== file.hasCloser(old)) pair(own.end, theirs.end, shared);
        continue;
      }
      if (Math.max(own.end - row, theirs.end - old) > MAX_STATEMENT_ROWS) continue;
      const whole = measure
        .to(snippet.text({ start: row, end: own.end }))
        .text(file.text({ start: old, end: theirs.end }));
      pair(own.end, theirs.end, Math.max(shared, whole));
    }
    return pairs;
  };
}

/** A line's text, whatever its spaces, its last comma or its number in a list. */
function spelling({ text }: Row): string {
  return looseText(text.replace(/[,;]$|^\d+(?=\. )/g, ""));
}

function declareOneName({ declared: own }: Row, { declared: theirs }: Row): boolean {
  return own !== undefined && own.name !== "" && own.name === theirs?.name;
}

/** What a line names counts for more than the rest of it: `rate = 2` is `rate = 1` changed, and `size = 1` is not. */
function byNames(shared: number, own: Row, theirs: Row, isNamed: boolean): number {
  if (isNamed) return own.declared?.kind === "definition" ? 0.8 + 0.2 * shared : 0.65 + 0.35 * shared;
  if ((own.kind === "comment") !== (theirs.kind === "comment")) return shared * 0.9;
  return own.declared && theirs.declared ? shared * 0.7 : shared;
}

/** The one old definition or key that a row gives a new name: the instructions say so, or the snippet changes a use too. */
function renamed({ snippet, file, intent }: Subject, row: number): number | undefined {
  const { declared } = snippet.at(row);
  if (!declared?.name || file.withName(declared.name).length > 0) return undefined;
  const said = intent.replaces && (intent.names(declared.name) || /renam/i.test(intent.text));
  const uses = snippet.rows
    .filter(({ text }, at) => at !== row && text.includes(declared.name))
    .slice(0, SIMILAR_PER_ROW);
  if (!said && (uses.length === 0 || declared.kind !== "definition" || intent.adds)) return undefined;
  const candidates = [...file.rows.keys()].filter((old) => {
    const { kind, name = "" } = file.at(old).declared ?? {};
    if (kind !== declared.kind || snippet.withName(name).length > 0) return false;
    if (said) return intent.names(name);
    const respelt = (text: string) => text.replaceAll(declared.name, () => name);
    const isUse = ({ text }: Row) => file.withText(respelt(text)).length > 0;
    return respelt(snippet.at(row).text) === file.at(old).text && !snippet.isWhole(row) && uses.some(isUse);
  });
  return candidates.length === 1 ? candidates[0] : undefined;
}
