import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import type { Result } from "../base/refusal";
import { lineAt, lineStarts } from "../text/lines";
import { applySplices } from "../text/splice";
import { badConfig, type ConfigFormat, itemsOf, keepSetting, type Patched, patchEach } from "./config-format";
import { appendMember, endOfJsonNode, memberLayout, removeMember, renderJson } from "./json-members";
import { appendParagraph, type ConfigText, removeParagraph } from "./paragraph";

const NEW_FILE_LAYOUT = { margin: "\n", step: "  " };

/** JSON, with comments and trailing commas allowed. */
export const JSON_CONFIG: ConfigFormat = {
  get(content, keys) {
    const found = descend(content, keys);
    return found.ok ? { ok: true, value: found.node && getNodeValue(found.node) } : found;
  },

  set(content, keys, fields) {
    const found = descend(content, keys);
    if (!found.ok) return found;
    if (!found.node) return put(content, keys, fields);
    return patchEach(content, Object.entries(fields), (text, [name, value]) => put(text, [...keys, name], value));
  },

  remove(content, keys) {
    const found = descend(content, keys);
    if (!found.ok) return found;
    return { ok: true, content: found.node ? removeValue(content ?? "", found.node) : content };
  },

  addSetting(content, setting) {
    const { keys, value } = setting;
    const held = JSON_CONFIG.get(content, keys);
    if (!held.ok) return held;
    if (Array.isArray(value)) {
      const missing = value.filter((item) => !itemsOf(held.value).includes(item));
      return patchEach(content, missing, (text, item) => appendJsonItem(text, keys, item));
    }
    return held.value === undefined ? put(content, keys, value) : keepSetting(content, setting, held.value);
  },

  removeSetting(content, { keys, value }) {
    return patchEach(content, [value].flat(), (text, item) => {
      const held = JSON_CONFIG.get(text, keys);
      if (!held.ok) return held;
      const index = itemsOf(held.value).indexOf(item);
      if (index !== -1) return JSON_CONFIG.remove(text, [...keys, String(index)]);
      return held.value === item ? JSON_CONFIG.remove(text, keys) : { ok: true, content: text };
    });
  },
};

/** Adds an item to the list that `keys` lead to, making the list if it is missing. */
export function appendJsonItem(content: ConfigText, keys: readonly string[], item: unknown): Patched {
  const found = descend(content, keys);
  if (!found.ok) return found;
  if (!found.node && typeof item === "object") return put(content, keys, [item]);
  if (!found.node) {
    // A list of objects is padded, and only by that padding can `removeValue` tell our list from the user's.
    const padded = put(content, keys, [{}]);
    return padded.ok ? put(padded.content, [...keys, "0"], item) : padded;
  }
  if (found.node.type !== "array") return badConfig(`has a "${keys.join(".")}" that is not a list.`);
  return { ok: true, content: appendMember(content ?? "", found.node, undefined, item) };
}

/** Sets the value that `keys` lead to, making the objects on the way. */
function put(content: ConfigText, keys: readonly string[], value: unknown): Patched {
  const found = descend(content, keys);
  if (!found.ok) return found;
  const { node, deepest, missing } = found;
  const text = content ?? "";
  if (node) {
    if (Bun.deepEquals(getNodeValue(node), value)) return { ok: true, content };
    const splice = { startUtf16: node.offset, endUtf16: endOfJsonNode(node), text: renderJson(value) };
    return { ok: true, content: applySplices(text, [splice]) };
  }
  const nested = (keys: readonly string[]) => keys.reduceRight((inner, key) => ({ [key]: inner }), value);
  if (deepest) return { ok: true, content: appendMember(text, deepest, missing[0], nested(missing.slice(1))) };
  return { ok: true, content: appendParagraph(content, renderJson(nested(keys), NEW_FILE_LAYOUT).split("\n")) };
}

/** Removes a value, and each container around it that holds nothing else and is laid out as `put` writes them. */
function removeValue(text: string, value: Node): ConfigText {
  const member = value.parent?.type === "property" ? value.parent : value;
  const container = member.parent;
  if (!container) return removeParagraph(text, value.offset, endOfJsonNode(value));
  return isOurWrapping(text, container, member) ? removeValue(text, container) : removeMember(text, member);
}

function isOurWrapping(text: string, container: Node, member: Node): boolean {
  const outer = container.parent?.type === "property" ? container.parent.parent : container.parent;
  const isOneLine = outer !== undefined && memberLayout(text, outer) === undefined;
  const padding = isOneLine ? /^ $/ : /^\r?\n[ \t]*$/;
  const gaps = [
    text.slice(container.offset + 1, member.offset),
    text.slice(endOfJsonNode(member), endOfJsonNode(container) - 1),
  ];
  return gaps.every((gap) => padding.test(gap));
}

interface Descent {
  /** The value that the keys lead to. */
  node?: Node;
  /** Failing that, the last object on the way, and the keys that are left. */
  deepest?: Node;
  missing: readonly string[];
}

/** A key that meets a list is an index into it. */
function descend(content: ConfigText, keys: readonly string[]): Result<Descent> {
  const parsed = parse(content ?? "");
  if (!parsed.ok) return parsed;
  let node = parsed.tree;
  if (!node) return { ok: true, missing: keys };
  for (const [depth, key] of keys.entries()) {
    const item: Node | undefined = node.type === "array" ? node.children?.[Number(key)] : undefined;
    if (!item && node.type !== "object") {
      return badConfig(depth === 0 ? "is not a JSON object." : `has a "${keys[depth - 1]}" that is not an object.`);
    }
    // Of two equal keys, clients use the last.
    const next: Node | undefined =
      item ?? node.children?.findLast((it) => it.children?.[0]?.value === key)?.children?.[1];
    if (!next) return { ok: true, deepest: node, missing: keys.slice(depth) };
    node = next;
  }
  return { ok: true, node, missing: [] };
}

function parse(text: string): Result<{ tree: Node | undefined }> {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (!first) return { ok: true, tree };
  const cause = printParseErrorCode(first.error).replace(/\B[A-Z]/g, " $&");
  return badConfig(`is not valid JSON: ${cause.toLowerCase()} on line ${lineAt(lineStarts(text), first.offset)}.`);
}
