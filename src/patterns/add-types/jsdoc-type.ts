import type { Tag } from "./jsdoc";

/** A JSDoc type in TypeScript's spelling. */
export interface DocType {
  /** For a rest parameter, the type of one item. */
  text: string;
  isOptional: boolean;
  isRest: boolean;
}

const TOKEN = /"[^"]*"|'[^']*'|`[^`]*`|=>|\.\.\.|\.<|[\p{ID_Continue}$]+(?:\.[\p{ID_Continue}$]+)*|\s+|./gu;
const CLOSERS = new Map(Object.entries({ "(": ")", "[": "]", "{": "}", "<": ">", ".<": ">" }));

/** What a name means in JSDoc when it has no type arguments. Nothing is known of what JSDoc leaves open. */
const BARE_NAMES = new Map(
  Object.entries({
    ...{ String: "string", Number: "number", Boolean: "boolean", Symbol: "symbol", BigInt: "bigint", Object: "object" },
    ...{ int: "number", integer: "number", float: "number", bool: "boolean", function: "Function" },
    ...{ "*": "unknown", any: "unknown", Array: "unknown[]", array: "unknown[]", Promise: "Promise<unknown>" },
    ...{
      Set: "Set<unknown>",
      Map: "Map<unknown, unknown>",
      Iterable: "Iterable<unknown>",
      Iterator: "Iterator<unknown>",
    },
    ...{ WeakMap: "WeakMap<object, unknown>", WeakSet: "WeakSet<object>" },
  }),
);

/** A token, or the items between a pair of brackets. */
type Item = string | { opener: string; items: Item[] };

/** The type of a tag, with the properties that the tags named `name.property` give it. */
export function typeOfTag(tag: Tag, siblings: readonly Tag[] = []): DocType | undefined {
  if (!tag.type) return undefined;
  const [, dots, written = "", equals] = /^(\.\.\.)?(.*?)(=)?$/s.exec(tag.type) ?? [];
  const text = spell(group(written.match(TOKEN) ?? [])).trim();
  const isList = /^(?:object\[\]|Array<object>)$/.test(text);
  const shape = text === "object" || isList ? shapeOf(siblings, `${tag.name}${isList ? "[]" : ""}.`) : undefined;
  return { text: shape ? shape + (isList ? "[]" : "") : text, isOptional: tag.isOptional || !!equals, isRest: !!dots };
}

/** The object type that the tags whose names start with `prefix` describe. */
export function shapeOf(tags: readonly Tag[], prefix: string): string | undefined {
  const members = tags.flatMap((tag) => {
    const name = tag.name.slice(prefix.length);
    if (!tag.name.startsWith(prefix) || !/^[^.]+$/.test(name)) return [];
    const type = typeOfTag(tag, tags);
    return `${name}${(type ?? tag).isOptional ? "?" : ""}: ${type?.text ?? "unknown"}`;
  });
  return members.length > 0 ? `{ ${members.join("; ")} }` : undefined;
}

export function listOf(type: string): string {
  return /^[\w$.[\]]+$/.test(type) ? `${type}[]` : `Array<${type}>`;
}

export function unionOf(type: string, other: string): string {
  return `${type.includes("=>") ? `(${type})` : type} | ${other}`;
}

function group(tokens: string[], closer?: string): Item[] {
  const items: Item[] = [];
  for (let token = tokens.shift(); token !== undefined && token !== closer; token = tokens.shift()) {
    items.push(CLOSERS.has(token) ? { opener: token, items: group(tokens, CLOSERS.get(token)) } : token);
  }
  return items;
}

/** Respells each of the types between separators, and keeps the names of members and parameters. */
function spell(items: readonly Item[]): string {
  let text = "";
  let start = 0;
  for (let at = 0; at <= items.length; at++) {
    const item = items[at];
    const run = items.slice(start, at).filter((it) => typeof it !== "string" || it.trim() !== "");
    const isReturnType = item === ":" && run.includes("function") && typeof run.at(-1) === "object";
    if (item !== undefined && (typeof item !== "string" || !/^(?:[,;|&:]|=>)$/.test(item) || isReturnType)) continue;
    const part = items.slice(start, at);
    const spelt =
      item === ":" && !run.includes("function")
        ? part.map(bracketed).join("").trim()
        : spellOne(part, items.includes("|"));
    text += spelt + (item === undefined ? "" : /[,;:]/.test(item) ? `${item} ` : ` ${item} `);
    start = at + 1;
  }
  return text.trim();
}

function spellOne(part: readonly Item[], isInUnion: boolean): string {
  const items = part.slice(
    part.findIndex((it) => it !== " "),
    part.findLastIndex((it) => it !== " ") + 1,
  );
  const [first, ...rest] = items;
  if (first === undefined) return "";
  if (first === "?" && rest.length === 0) return "unknown";
  if (first === "!" || items.at(-1) === "!")
    return spellOne(
      items.filter((it) => it !== "!"),
      isInUnion,
    );
  if (first === "?" || items.at(-1) === "?")
    return unionOf(
      spellOne(
        items.filter((it) => it !== "?"),
        false,
      ),
      "null",
    );
  const [next, colon, ...returned] = rest.filter((it) => it !== " ");
  if (first === "function" && typeof next === "object" && next.opener === "(") {
    const type = `(${spellParameters(next.items)}) => ${colon ? spellOne(returned, false) : "unknown"}`;
    return isInUnion ? `(${type})` : type;
  }
  const hasArguments = typeof next === "object" && next.opener.endsWith("<");
  if (hasArguments && (first === "Object" || first === "object")) {
    return `Record<${next.items.includes(",") ? "" : "string, "}${spell(next.items)}>`;
  }
  const name = typeof first === "string" && !hasArguments ? (BARE_NAMES.get(first) ?? first) : bracketed(first);
  return name + rest.map(bracketed).join("");
}

/** Closure's function types leave their parameters without names. */
function spellParameters(items: readonly Item[]): string {
  const parts: Item[][] = items.length > 0 ? [[]] : [];
  for (const item of items) item === "," ? parts.push([]) : item !== " " && parts.at(-1)?.push(item);
  const spelt = parts.map((part, index) => {
    if (part[1] === ":") return spell(part);
    if (part[0] === "...") return `...rest: ${listOf(spell(part.slice(1)))}`;
    return part.at(-1) === "=" ? `arg${index}?: ${spell(part.slice(0, -1))}` : `arg${index}: ${spell(part)}`;
  });
  return spelt.join(", ");
}

function bracketed(item: Item): string {
  if (typeof item === "string") return item;
  const inside = spell(item.items);
  return item.opener === "{" && inside
    ? `{ ${inside} }`
    : `${item.opener.slice(-1)}${inside}${CLOSERS.get(item.opener)}`;
}
