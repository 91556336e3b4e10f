import type { Entity, Use } from "../semantics/facts/facts";
import { idOf } from "../semantics/meaning";
import type { Resolver } from "../semantics/resolver";
import { excerpt } from "../syntax/signature";
import type { CodeSymbol } from "../syntax/symbol";
import { type Mention, type Occurrence, type ScanLimits, scanFor } from "./scan";
import { Judge, type UseVerdict } from "./verdict";

export interface FoundUse extends Occurrence {
  path: string;
  line: number;
  role: Exclude<Use["role"], "declaration">;
  /** The symbol that it stands in. */
  within: CodeSymbol | undefined;
  verdict: UseVerdict;
}

export interface FoundUses {
  uses: FoundUse[];
  /** What overrides or implements a target, and what a target does. */
  overrides: Entity[];
  mentions: Mention[];
  unsearched: number;
}

/** Bounds on one question's time. */
export const QUESTION_LIMITS: ScanLimits = { maxFiles: 5_000, maxParsedCharacters: 4_000_000 };

/** Every use of some declarations of one name. With none, every use of the name. */
export function findUses(
  resolver: Resolver,
  name: string,
  targets: readonly Entity[],
  limits = QUESTION_LIMITS,
): FoundUses {
  const { occurrences, declarations, mentions, unsearched } = scanFor(resolver, name, targets, limits);
  const { accepts = () => true } = limits;
  const judge = new Judge(resolver, targets, declarations);
  // The assignment that first gives a member its value is its definition.
  const defining = new Set(targets.map(idOf));
  const uses = occurrences.flatMap((occurrence): FoundUse | [] => {
    const { source, use } = occurrence;
    const { path } = source;
    const { role, offsetUtf16, word, shorthand } = use;
    if (
      role === "declaration" ||
      !accepts(path) ||
      (shorthand !== "value" && defining.has(`${path}:${offsetUtf16}:${word}`))
    )
      return [];
    const verdict = judge.verdictOn(occurrence);
    return verdict
      ? {
          ...occurrence,
          path,
          line: source.page.lineOf(offsetUtf16),
          role,
          within: source.symbolAt(offsetUtf16),
          verdict,
        }
      : [];
  });
  const overrides = declarations.filter(
    (entity) => entity.scope.kind !== "object" && judge.relationTo(entity) === "overrides",
  );
  return { uses, overrides, mentions: mentions.filter(({ path }) => accepts(path)), unsearched: unsearched.length };
}

export function lineTextOf({ source, line }: Pick<FoundUse, "source" | "line">): string {
  return excerpt(
    source.page.text,
    source.page.startOf(line) + source.page.indentOf(line),
    source.page.startOf(line + 1),
  );
}
