import type * as t from "@babel/types";
import type { Script } from "../analysis/script";
import { endOf, startOf } from "../analysis/tree";
import { insertAt, type RewriteSite } from "../pattern";
import { docCommentsByEnd, type Tag, tagsOf } from "./jsdoc";
import { listOf, shapeOf, typeOfTag } from "./jsdoc-type";
import { templateNames } from "./signatures";
import { declaredTypes, typeObstacle } from "./type-check";

/** TypeScript ignores `@typedef` and `@callback`, so each one at the top of the file gets a `type` after it. */
export function typedefSites(script: Script): RewriteSite[] {
  const { program } = script;
  const isAtTop = (comment: t.Comment) =>
    !program.body.some((it) => startOf(it) < startOf(comment) && endOf(comment) < endOf(it));
  const declared = new Set([...declaredTypes(script).keys()]);
  return [...docCommentsByEnd(script).values()].flatMap((comment) => {
    const tags = tagsOf(comment);
    const generics = templateNames(tags).join(", ");
    const aliases = tags.flatMap((tag, index) => {
      if (!isDefinition(tag) || !/^[\w$]+$/.test(tag.name) || declared.has(tag.name) || !isAtTop(comment)) return [];
      const next = tags.findIndex((it, at) => at > index && isDefinition(it));
      const type = definedType(tag, tags.slice(index + 1, next === -1 ? undefined : next));
      if (!type || typeObstacle(script, program, type, true) || script.scopes.declaredIn(program).has(tag.name))
        return [];
      declared.add(tag.name);
      return `${script.newlineAt(comment)}type ${tag.name}${generics && `<${generics}>`} = ${type};`;
    });
    return aliases.length > 0 ? { node: program, splices: [insertAt(endOf(comment), aliases.join(""))] } : [];
  });
}

function isDefinition({ kind }: Tag): boolean {
  return kind === "typedef" || kind === "callback";
}

function definedType(definition: Tag, details: readonly Tag[]): string | undefined {
  const ofKind = (wanted: string) => details.filter(({ kind }) => kind === wanted);
  if (definition.kind === "typedef") {
    const type = typeOfTag(definition)?.text;
    return (type ?? "object") === "object" ? (shapeOf(ofKind("property"), "") ?? type) : type;
  }
  const parameters = ofKind("param")
    .filter(({ name }) => !name.includes("."))
    .map((tag) => {
      const { text = "unknown", isOptional, isRest } = typeOfTag(tag, ofKind("param")) ?? {};
      return isRest ? `...${tag.name}: ${listOf(text)}` : `${tag.name}${isOptional ? "?" : ""}: ${text}`;
    });
  const [result] = ofKind("returns");
  return `(${parameters.join(", ")}) => ${(result && typeOfTag(result)?.text) ?? "void"}`;
}
