import { mentions } from "../../lines/shape";
import { type Rejection, reject } from "../../outcome";
import type { RowSpan } from "../line-table";
import { linesOf, type SnippetReading, type Subject } from "../reading";
import type { Row } from "../rows";

const MAX_TRACED_NAMES = 50;

export function undeclaredName(reading: SnippetReading, subject: Subject): Rejection | undefined {
  const { intent } = subject;
  const lost =
    intent.removes || intent.replaces ? undefined : (lostName(reading, subject) ?? lostImport(reading, subject));
  if (!lost) return undefined;
  const place = linesOf(subject.file, lost.span);
  const reason = `The snippet leaves out lines ${place.start + 1}-${place.end} with no marker, and ${lost.name} from there is still used.`;
  return reject(
    "large-omission",
    reason,
    "Put a marker there to keep them, or name what to remove in the instructions.",
    [place],
    0.3,
  );
}

/** A name that only rows which go declare, though rows that stay or come use it. */
export function lostName(
  { differences }: SnippetReading,
  { snippet, file }: Subject,
): { name: string; span: RowSpan } | undefined {
  if (!file.target.classification.code || file.syntax.isData) return undefined;
  const added = differences.flatMap(({ fresh }) => snippet.slice(fresh));
  const gone = new Set(differences.flatMap(({ old }) => file.slice(old)));
  let traced = 0;
  for (const { old: span } of differences) {
    for (const old of file.statements(span)) {
      const { declared, code, parent } = file.at(old);
      const isDefinition = declared?.kind === "definition";
      if (
        !declared ||
        !(isDefinition || (declared.kind === "variable" && /^[^:(]*(?::[^=]*)?=/.test(code) && !code.endsWith(",")))
      )
        continue;
      if (!/^[\w$, [\]{}]+$/.test(declared.name)) continue;
      let scope = parent;
      while (scope !== -1 && !isDefinition && !file.isFunction(scope)) scope = file.at(scope).parent;
      const kept = file.slice({
        start: isDefinition ? 0 : Math.max(0, scope),
        end: isDefinition ? file.size : file.at(scope).end,
      });
      for (const name of declared.name.match(/[\w$]{2,}/g) ?? []) {
        if (traced++ >= MAX_TRACED_NAMES) return undefined;
        const has = (row: Row) => mentions(row.code, name);
        const rows = [...kept.filter((row) => !gone.has(row)), ...added].filter(has);
        const isUse = (row: Row) => onlyUses(row, name, isDefinition, file.syntax.exits(row.text));
        const above = isDefinition
          ? []
          : kept.filter((row) => row.line < file.at(old).line && !gone.has(row) && has(row));
        const isBound = (row: Row) => mentions(row.declared?.name ?? "", name) || (added.includes(row) && !isUse(row));
        if (above.length === 0 && rows.some(isUse) && !rows.some(isBound) && (!isDefinition || rows.every(isUse)))
          return { name, span };
      }
    }
  }
  return undefined;
}

/** A name in use that an import loses, where a new one from the same source takes its place. */
function lostImport(
  { differences }: SnippetReading,
  { snippet, file }: Subject,
): { name: string; span: RowSpan } | undefined {
  const isImport = (row: Row) => row.declared?.kind === "import";
  const sources = new Set(snippet.rows.filter(isImport).map(({ declared }) => declared?.name));
  const gone = new Set(differences.flatMap(({ old }) => file.slice(old)));
  const names = differences.flatMap(({ old: span }) =>
    file
      .slice(span)
      .filter((row) => isImport(row) && sources.has(row.declared?.name))
      .flatMap(({ code }) =>
        (code.match(/(?<![\w$])(?!self\b)[\w$]+(?= ?[,}]|$)/g) ?? []).map((name) => ({ name, span })),
      ),
  );
  return names.slice(0, MAX_TRACED_NAMES).find(({ name }) => {
    const use = new RegExp(`(?<![.\\w$])${RegExp.escape(name)}(?![\\w$])`);
    const rows = [...file.rows.filter((row) => !gone.has(row)), ...snippet.rows].filter(({ code }) => use.test(code));
    const binds = (row: Row) =>
      isImport(row) || (row.depth === 0 && row.declared?.name === name) || /^[\w$]+(?: as \w+)?,?$/.test(row.code);
    return rows.length > 0 && !rows.some(binds);
  });
}

/** Whether a row surely uses a name, and does not bring it in as a parameter, a field or the like. */
function onlyUses({ code }: Row, name: string, isCalled: boolean, exits: boolean): boolean {
  const escaped = RegExp.escape(name);
  if (isCalled) return new RegExp(`(?:^|[^.\\w:>]|\\b(?:self|this)\\.)${escaped}\\(`).test(code);
  const use = exits ? `${escaped}(?![\\w$]| ?[:=])` : `${escaped}(?:[.([]|[,)](?!.*(?:=>|[{:]$| = | := | in )))`;
  return new RegExp(`(?<![.\\w$])${use}`).test(code);
}
