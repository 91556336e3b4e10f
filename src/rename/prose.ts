// Renames the mentions that no program depends on: those in comments, documents and the titles of tests.
import { isInProse } from "../references/mentions";
import type { FoundMention, NameScan, StringMention } from "../references/scan";
import type { Catalog } from "../semantics/catalog";
import { qualifiedName } from "../semantics/describe";
import type { Entity } from "../semantics/facts/facts";
import { Page } from "../text/page";
import type { Splice } from "../text/splice";
import { isChangelogPath, isTestPath } from "../workspace/path-roles";
import { placeKey } from "./splices";

const CONTEXT_CHARACTERS = 200;
const IN_TEST_TITLE = /(?:^|[\s.@])(?:describe|context|suite|it|test|Run|DisplayName)(?:\.\w+)?[( ]\s*["'`][^"'`]*$/;
const COMPOUND = /[a-z\d][A-Z]|\w_\w/;
const TYPE_BEFORE = /(\p{Lu}\w*)(?:\.|#|::|->)$/u;

interface ProseMention extends FoundMention {
  page: Page;
}

export interface ChangedFile {
  source: { path: string; page: Page };
  /** In order. */
  tokens: Splice[];
}

/**
 * The mentions that surely mean the renamed declarations: those after their owner's name, and those of a compound name
 * that nothing else bears. Any other counts only in a declaring file with no like namesake, where it is written as code.
 */
export function mentionsInProse(
  catalog: Catalog,
  members: readonly Entity[],
  namesakes: readonly Entity[],
  { mentions, strings }: Pick<NameScan, "mentions" | "strings">,
): ProseMention[] {
  const [{ name, kind } = { name: "", kind: "" }] = members;
  const owners = new Set(members.map((member) => qualifiedName(member).split(".").at(-2)));
  const homes = new Set(members.map(({ scope }) => scope.facts.path));
  for (const other of namesakes) if (other.kind === kind) homes.delete(other.scope.facts.path);
  const isUnique = COMPOUND.test(name) && namesakes.length === 0;
  const docstrings = new Set(strings.filter(isInDocstring).map((it) => placeKey(it.source.path, it.offsetUtf16)));
  return [...Map.groupBy(mentions, ({ path }) => path)].flatMap(([path, own]) => {
    const text = isChangelogPath(path) ? undefined : catalog.read(path)?.text;
    if (text === undefined) return [];
    const page = new Page(text);
    const means = (mention: FoundMention) => {
      const { line, offsetUtf16 } = mention;
      const before = text.slice(Math.max(page.startOf(line), offsetUtf16 - CONTEXT_CHARACTERS), offsetUtf16);
      const next = text[offsetUtf16 + name.length];
      const isTitle = isTestPath(path) && IN_TEST_TITLE.test(before);
      if (!isInProse(mention) && !isTitle && !docstrings.has(placeKey(path, offsetUtf16))) return false;
      // Part of a path or an address.
      if (/\/\S*$/.test(before.replace(/^\s*\/+/, "")) || next === "/") return false;
      const [, type] = TYPE_BEFORE.exec(before) ?? [];
      if (type !== undefined) return owners.has(type);
      const isCode =
        kind === "function" ? next === "(" || before.endsWith("`") : /(?:`|\{@\w+ #?)$/.test(before) && next !== "(";
      return isUnique || (homes.has(path) && isCode && !before.endsWith("."));
    };
    return own.filter(means).map((mention) => ({ ...mention, page }));
  });
}

/** A string in three quotes that starts a file or a block. */
function isInDocstring({ source: { page }, literal: { startUtf16 } }: StringMention): boolean {
  const lead = page.text.slice(Math.max(0, startUtf16 - CONTEXT_CHARACTERS), startUtf16 + 4);
  return /(?:^|:\r?\n)\s*[ru]?(?:"""|''').{0,4}$/s.test(lead);
}

/** The changes to code and to prose together, in order. */
export function withProse(
  files: readonly ChangedFile[],
  mentions: readonly ProseMention[],
  [oldName, newName]: readonly [string, string],
): ChangedFile[] {
  const inProse = mentions.map(({ path, page, offsetUtf16 }) => ({
    source: { path, page },
    tokens: [{ startUtf16: offsetUtf16, endUtf16: offsetUtf16 + oldName.length, text: newName }],
  }));
  return [...Map.groupBy([...files, ...inProse], ({ source }) => source.path).values()].flatMap((same) => {
    const tokens = same.flatMap((file) => file.tokens).sort((a, b) => a.startUtf16 - b.startUtf16);
    return same.slice(0, 1).map(({ source }) => ({ source, tokens }));
  });
}
