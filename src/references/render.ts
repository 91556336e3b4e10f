import { symbolLabel } from "../syntax/symbol";
import { count, printablePath } from "../text/phrases";
import { type ListedUse, type References, sectionOf } from "./listing";

const HEADINGS = ["Uses:", "Uses by name only, which may mean something else:", "Tests:", "Imports:"] as const;

export function renderReferences(found: References, surface: "cli" | "mcp"): string[] {
  const { name, definitions, uses, suggestions } = found;
  if (found.total_definitions + found.total_uses === 0) {
    const hint = suggestions.length > 0 ? `Did you mean ${suggestions.join(", ")}?` : "Search for it in plain words.";
    return [`No such symbol is defined or used. ${hint}`, ...notes(found, surface)];
  }
  return [
    ...(found.total_definitions === 0 ? [`${name} has no definition among the project's symbols.`] : []),
    ...definitions.map((it) => `${printablePath(it.path)}:${it.line} ${symbolLabel(it)} — ${it.signature}`),
    ...(found.total_uses === 0 ? ["No uses."] : []),
    ...[...Map.groupBy(uses, sectionOf)].flatMap(([section, listed]) =>
      section === 3 ? `${HEADINGS[section]} ${listed.map(placeOf).join(", ")}` : [HEADINGS[section], ...groups(listed)],
    ),
    ...calls(found),
    ...notes(found, surface),
  ];
}

function placeOf({ path, line, by_name }: Pick<ListedUse, "path" | "line" | "by_name">): string {
  return `${printablePath(path)}:${line}${by_name ? " (by name)" : ""}`;
}

/** A header for each enclosing symbol, then its lines. */
function groups(uses: readonly ListedUse[]): string[] {
  const header = ({ path, within, by_name, test }: ListedUse) =>
    `${printablePath(path)}${within ? ` ${symbolLabel(within)}` : ""}${by_name && test ? " (by name)" : ""}`;
  return [...Map.groupBy(uses, header)].flatMap(([title, lines]) => [
    title,
    ...lines.map(({ line, text }) => `  ${line}: ${text}`),
  ]);
}

function calls({ calls, total_calls }: References): string[] {
  if (calls.length === 0) return [];
  const more = total_calls > calls.length ? `, and ${total_calls - calls.length} more` : "";
  return [`Calls: ${calls.map((callee) => `${callee.name} ${placeOf(callee)}`).join(", ")}${more}`];
}

function notes(found: References, surface: "cli" | "mcp"): string[] {
  const { definitions, total_definitions, total_uses, next_offset, unsearched_files } = found;
  const flag = surface === "cli" ? "--" : "";
  const [first] = definitions;
  const hidden = total_definitions - definitions.length;
  const isAmbiguous = definitions.some(({ path, name }) => path !== first?.path || name !== first.name);
  return [
    first &&
      (isAmbiguous || hidden > 0) &&
      `[${hidden > 0 ? `${count(hidden, "more definition")}. ` : ""}For one alone, ask for ${printablePath(first.path)}:${first.name}]`,
    next_offset !== undefined &&
      `[${count(total_uses - next_offset, "more use")}: ask with ${flag}offset ${next_offset}]`,
    unsearched_files > 0 &&
      `[${count(unsearched_files, "more file")} may use it and went unsearched: narrow with ${flag}path]`,
  ].filter((note) => typeof note === "string");
}
