import { type Refusal, type Result, refuse } from "../base/refusal";
import type { ConfigText } from "./paragraph";

export type Fields = Record<string, unknown>;

/** One value in a client's settings. A list stands for items that the list there must hold. */
export interface Setting {
  keys: string[];
  value: string | boolean | string[];
}

/** A file's new content, or why it has to stay as it is. */
export type Patched = Result<{ content: ConfigText }>;

/** Reads and changes the entry that `keys` lead to in a config file, leaving every other byte alone. */
export interface ConfigFormat {
  /** The value is undefined when there is no such entry. */
  get(content: ConfigText, keys: readonly string[]): Result<{ value: unknown }>;
  /** Makes the entry if it is missing, and keeps the fields that are not given. */
  set(content: ConfigText, keys: readonly string[], fields: Fields): Patched;
  /** Undoes the `set` that made the entry. */
  remove(content: ConfigText, keys: readonly string[]): Patched;
  /** Never replaces a value of the user's, so that removing it needs no record of what was there. */
  addSetting(content: ConfigText, setting: Setting): Patched;
  removeSetting(content: ConfigText, setting: Setting): Patched;
}

/** `fault` continues a sentence that begins with the file's name. */
export function badConfig(fault: string, remedy = "Repair it and try again."): Refusal {
  return refuse("bad-config", fault, remedy);
}

/** For a setting to which the config already gives the value `held`. */
export function keepSetting(content: ConfigText, { keys, value }: Setting, held: unknown): Patched {
  if ([value].flat().every((item) => [held].flat().includes(item))) return { ok: true, content };
  const fault = `already sets ${keys.join(".")} to ${JSON.stringify(held)}, where booster needs ${JSON.stringify(value)}.`;
  return badConfig(fault, "Change that setting and try again.");
}

/** Makes one change for each item, and stops at the first that is refused. */
export function patchEach<Item>(
  content: ConfigText,
  items: readonly Item[],
  change: (content: ConfigText, item: Item) => Patched,
): Patched {
  return items.reduce<Patched>((done, item) => (done.ok ? change(done.content, item) : done), { ok: true, content });
}

export function itemsOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function valueAt(value: unknown, keys: readonly string[]): unknown {
  return keys.reduce((inner, key) => (isRecord(inner) ? inner[key] : undefined), value);
}
