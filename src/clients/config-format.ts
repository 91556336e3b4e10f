import { type Refusal, type Result, refuse } from "../base/refusal";
import type { ConfigText } from "./paragraph";

export type Fields = Record<string, string | boolean | string[]>;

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
}

/** `fault` continues a sentence that begins with the file's name. */
export function badConfig(fault: string, remedy = "Repair it and try again."): Refusal {
  return refuse("bad-config", fault, remedy);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function valueAt(value: unknown, keys: readonly string[]): unknown {
  return keys.reduce((inner, key) => (isRecord(inner) ? inner[key] : undefined), value);
}
