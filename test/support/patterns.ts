import { expect } from "bun:test";
import { rewrite } from "../../src/patterns/rewrite";

/** An error's stack differs from one text to another, so only its name is shown. */
function show(value) {
  if (value instanceof Error) return value.name;
  return Array.isArray(value) ? `[${value.map(show)}]` : Bun.inspect(value);
}

/** Runs a program as a CommonJS module would be, and returns what it logged and threw. */
export async function behaviourOf(code) {
  const log = [];
  const console = {
    log: (...values) => void log.push(values.map(show).join(" ")),
  };
  const module = { exports: {} };
  try {
    await new Function("console", "require", "module", "exports", code)(console, require, module, module.exports);
  } catch (error) {
    log.push(`threw ${error?.name ?? error}`);
  }
  await new Promise(setImmediate);
  return log;
}

/** Applies a pattern, and makes sure that a second run finds nothing more to do. */
export function rewritten(pattern, code, path = "a.cjs") {
  const result = rewrite(pattern, path, code);
  if (!result.ok) throw new Error(`${result.reason}\n${code}`);
  const again = rewrite(pattern, pattern === "add-types" ? path.replace(/js$/, "ts") : path, result.text);
  expect(again).toMatchObject({ ok: true, changed: 0 });
  return result;
}

/** Checks for one pattern. Each takes a file name too, where the dialect matters. */
export function checksFor(pattern, defaultPath = "a.cjs") {
  return {
    becomes(before, after, path = defaultPath) {
      expect(rewritten(pattern, before, path).text).toBe(after);
    },
    stays(code, reason, path = defaultPath) {
      const { text, skipped } = rewritten(pattern, code, path);
      expect(text).toBe(code);
      expect(skipped.map((site) => site.reason).join("\n")).toContain(reason);
    },
    /** Some site is left for the reason, and the program does what it did. */
    async skips(code, reason) {
      const { text, skipped } = rewritten(pattern, code);
      expect(skipped.map((site) => site.reason).join("\n")).toContain(reason);
      expect(await behaviourOf(text)).toEqual(await behaviourOf(code));
    },
    /** The program changes and does what it did. */
    async converts(code) {
      const { text } = rewritten(pattern, code);
      const before = await behaviourOf(code);
      expect(text).not.toBe(code);
      expect(before).not.toEqual([]);
      expect(await behaviourOf(text)).toEqual(before);
    },
  };
}
