import { excerpt } from "../syntax/signature";
import type { Catalog } from "./catalog";
import { type Entity, type Expression, hasMembers, isReference, type LexicalScope } from "./facts/facts";
import type { Site } from "./site";

/** Whether it is reached through a type or an object. */
export function isTypeMember({ scope, owner, kind }: Entity): boolean {
  return kind !== "generic" && kind !== "parameter" && (hasMembers(scope) || owner !== undefined);
}

/** `Cart.total`: with the names of what is around it. */
export function qualifiedName(entity: Entity): string {
  const { scope } = entity;
  // A function expression's name is declared inside the function itself.
  const owner = entity.owner ? wordOf(entity.owner) : nameOf(scope.entity === entity ? scope.parent : scope);
  return owner === "" ? entity.name : `${owner}.${entity.name}`;
}

function nameOf(scope: LexicalScope | undefined): string {
  if (!scope) return "";
  return scope.entity
    ? qualifiedName(scope.entity)
    : scope.kind === "extension" && scope.owner
      ? wordOf(scope.owner)
      : nameOf(scope.parent);
}

function wordOf(expression: Expression): string {
  if (expression.kind === "index" || (expression.kind === "member" && expression.name === "prototype"))
    return wordOf(expression.of);
  return isReference(expression) ? expression.name : "";
}

/** An entity's symbol, if its file's outline has one. */
export function outlinedSiteOf(catalog: Catalog, { scope, name, offsetUtf16, kind }: Entity): Site | undefined {
  const { path } = scope.facts;
  const source = kind === "parameter" ? undefined : catalog.source(path);
  const symbol = source?.symbolsNamed(name).find(({ line }) => line === source.page.lineOf(offsetUtf16));
  return symbol && { path, symbol };
}

/** One that no outline lists, such as a field, is given a symbol of one line. */
export function siteOf(catalog: Catalog, entity: Entity): Site {
  const { path } = entity.scope.facts;
  const page = catalog.source(path)?.page;
  const line = page?.lineOf(entity.offsetUtf16) ?? 1;
  const kind =
    entity.kind === "function"
      ? isTypeMember(entity)
        ? "method"
        : "function"
      : entity.kind === "type"
        ? "type"
        : "variable";
  const signature = excerpt(page?.line(line) ?? "");
  return (
    outlinedSiteOf(catalog, entity) ?? {
      path,
      symbol: { kind, name: qualifiedName(entity), line, startLine: line, endLine: line, signature, parent: -1 },
    }
  );
}
