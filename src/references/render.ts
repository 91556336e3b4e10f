import { symbolLabel } from "../syntax/symbol";
import { count, printablePath } from "../text/phrases";
import { type ListedDefinition, type ListedUse, type References, sectionOf } from "./listing";
import { describeMentions } from "./mentions";

const HEADINGS = ["Uses:", "Uses by name only, which may mean something else:", "Tests:", "Imports:"] as const;

export function renderReferences(found: References, surface: "cli" | "mcp"): string[] {
  const { name, definitions, uses, suggestions } = found;
  if (found.total_definitions + found.total_uses === 0) {
    const hint = suggestions.length > 0 ? `Did you mean ${suggestions.join(", ")}?` : "Search for it in plain words.";
    return [`No such symbol is defined or used. ${hint}`, ...mentions(found), ...notes(found, surface)];
  }
  return [
    ...(found.total_definitions === 0 ? [`${name} has no definition among the project's symbols.`] : []),
    ...definitions.map((it) => `${printablePath(it.path)}:${it.line} ${symbolLabel(it)} — ${it.signature}`),
    ...listed("Overrides and implementations", found.overrides?.map(namedPlace), found.total_overrides),
    ...(found.total_uses === 0 ? ["No uses."] : []),
    ...[...Map.groupBy(uses, sectionOf)].flatMap(([section, all]) =>
      section === 3 ? `${HEADINGS[section]} ${all.map(placeOf).join(", ")}` : [HEADINGS[section], ...groups(all)],
    ),
    ...indirect(found),
    ...listed("Tests through its callers", found.indirect_tests?.map(printablePath), found.total_indirect_tests),
    ...mentions(found),
    ...listed("Calls", found.calls.map(namedPlace), found.total_calls),
    ...notes(found, surface),
  ];
}

function placeOf({ path, line, by_name }: { path: string; line: number; by_name?: boolean }): string {
  return `${printablePath(path)}:${line}${by_name ? " (by name)" : ""}`;
}

/** A header for each enclosing symbol, then its lines. */
function groups(uses: readonly ListedUse[]): string[] {
  const header = ({ path, within, by_name, test }: ListedUse) =>
    `${printablePath(path)}${within ? ` ${symbolLabel(within)}` : ""}${by_name && test ? " (by name)" : ""}`;
  return [...Map.groupBy(uses, header)].flatMap(([title, lines]) => [
    title,
    ...lines.map(({ line, text, count }) => `  ${line}${count ? ` (${count} uses)` : ""}: ${text}`),
  ]);
}

function namedPlace(definition: ListedDefinition): string {
  return `${definition.name} ${placeOf(definition)}`;
}

function listed(heading: string, items: readonly string[] = [], total = 0): string[] {
  const more = total > items.length ? `, and ${total - items.length} more` : "";
  return items.length === 0 ? [] : [`${heading}: ${items.join(", ")}${more}`];
}

function indirect({ indirect_uses = [] }: References): string[] {
  return [...Map.groupBy(indirect_uses, ({ through }) => through)].flatMap(([through, uses]) =>
    listed(
      `Callers of ${through}`,
      uses.map((use) => `${use.within ?? ""} ${placeOf(use)}`.trimStart()),
    ),
  );
}

function mentions(found: References): string[] {
  return found.mentions ? [`Outside code: ${describeMentions(found.mentions)}`] : [];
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
    found.more_indirect_uses && "[There are more callers of callers: ask for one of them]",
    unsearched_files > 0 &&
      `[${count(unsearched_files, "more file")} may use it and went unsearched: narrow with ${flag}path]`,
  ].filter((note) => typeof note === "string");
}
