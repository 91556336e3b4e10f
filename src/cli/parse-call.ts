import type { ArgsDef } from "citty";
import { type Result, refuse } from "../base/refusal";
import { nearest } from "../text/nearest";
import type { Command, Invocation } from "./command";

export const ROOT_FLAG = {
  root: { type: "string", valueHint: "folder", description: "The project's root (default: found from here upward)" },
} as const;

const FLAG = /^--?[a-z][\w-]*(=|$)/i;

/**
 * Reads a command's arguments. citty's own parser accepts unknown flags and drops repeated ones, and a mistyped
 * `--dry-run` must never write. Text that only starts with a dash, such as a diff, is a positional.
 */
export function parseCall(name: string, command: Command, words: readonly string[]): Result<Invocation<ArgsDef>> {
  const definitions: ArgsDef = { ...command.args, ...ROOT_FLAG };
  const names = Object.keys(definitions);
  const flags = names.filter((key) => definitions[key]?.type !== "positional");
  const positionals = names.filter((key) => !flags.includes(key));
  const wrong = (reason: string) => refuse("usage", reason, `See booster ${name} --help.`);
  const values = new Map<string, string[]>();
  const add = (key: string, value: string) => values.set(key, [...(values.get(key) ?? []), value]);

  const rest = [...words];
  let flagsEnded = false;
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word === "--" && !flagsEnded) {
      flagsEnded = true;
    } else if (flagsEnded || !FLAG.test(word)) {
      const key = positionals.find((key) => !values.has(key) || command.repeatable?.includes(key));
      if (key === undefined) return wrong(`There is one argument too many: "${word}". Quote text that has spaces.`);
      add(key, word);
    } else {
      const [, spelt = "", attached] = /^--?([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
      const key = flags.find(
        (key) => key === spelt || [definitions[key]].some((it) => it && "alias" in it && it.alias === spelt),
      );
      if (key === undefined) {
        const meant = nearest(spelt, flags);
        return wrong(`There is no flag ${word.split("=")[0]}${meant ? `; did you mean --${meant}?` : "."}`);
      }
      const isSwitch = definitions[key]?.type === "boolean";
      if (isSwitch && attached !== undefined) return wrong(`--${key} takes no value.`);
      const value = isSwitch ? "" : (attached ?? (FLAG.test(rest[0] ?? "") ? undefined : rest.shift()));
      if (value === undefined) return wrong(`--${key} needs a value.`);
      if (values.has(key) && !isSwitch && !command.repeatable?.includes(key)) return wrong(`--${key} is given twice.`);
      add(key, value);
    }
  }

  const args: Record<string, unknown> = {};
  for (const [key, definition] of Object.entries(definitions)) {
    const value = values.get(key)?.[0];
    if (value === undefined && (definition.required ?? definition.type === "positional")) {
      return wrong(`${definition.type === "positional" ? key.toUpperCase() : `--${key}`} is missing.`);
    }
    if (definition.type === "enum" && value !== undefined && !definition.options?.includes(value)) {
      return wrong(`--${key} must be one of ${definition.options?.join(", ")}.`);
    }
    args[key] = definition.type === "boolean" ? value !== undefined : (value ?? definition.default);
  }
  return { ok: true, args: args as Invocation<ArgsDef>["args"], lists: Object.fromEntries(values) };
}
