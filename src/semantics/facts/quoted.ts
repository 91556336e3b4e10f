import type { Language } from "../../languages/language";
import { type Expression, type LexicalScope, type Reference, UNKNOWN_EXPRESSION } from "./facts";

/** A type that is written inside a string, such as `"list[shop.Cart] | None"`, and the names in it. */
export interface QuotedType {
  expression: Expression;
  references: Reference[];
}

const TOKEN = /[\p{L}_][\p{L}\p{N}_]*|'[^']*'|"[^"]*"|\S/gu;
const MAX_TOKENS = 200;

/** `nothing` is the language's word for no value. A text that is no type has no names. */
export function readQuotedType(
  text: string,
  startUtf16: number,
  { scope, language, nothing }: { scope: LexicalScope; language: Language; nothing?: string | null },
): QuotedType {
  const tokens = [...text.matchAll(TOKEN)];
  const references: Reference[] = [];
  let at = 0;
  const accept = (mark: string) => tokens[at]?.[0] === mark && ++at > 0;
  const named = (of?: Expression): Expression => {
    const { 0: name = "", index = 0 } = tokens[at++] ?? {};
    if (name === nothing) return { kind: "either", options: [] };
    if (!/^[\p{L}_]/u.test(name)) return UNKNOWN_EXPRESSION;
    const place = { name, scope, offsetUtf16: startUtf16 + index };
    const reference: Reference = of ? { kind: "member", of, ...place } : { kind: "name", ...place };
    references.push(reference);
    return reference;
  };
  const listed = (): Expression[] => {
    const items: Expression[] = [];
    while (at < tokens.length && !accept("]")) if (!accept(",")) items.push(union());
    return items;
  };
  const term = (): Expression => {
    if (accept("[")) return { kind: "library", name: "list", items: listed(), language };
    let type = named();
    while (accept(".")) type = named(type);
    return accept("[") ? { kind: "index", of: type, items: listed(), language, isGeneric: true } : type;
  };
  const union = (): Expression => {
    const options = [term()];
    while (accept("|")) options.push(term());
    return options.length === 1 && options[0] ? options[0] : { kind: "either", options };
  };
  const expression = tokens.length <= MAX_TOKENS ? union() : UNKNOWN_EXPRESSION;
  return at === tokens.length ? { expression, references } : { expression: UNKNOWN_EXPRESSION, references: [] };
}
