import { describe, expect, test } from "bun:test";
import { checksFor, rewritten } from "../../../test/support/patterns";

const { becomes, stays } = checksFor("add-types", "a.ts");
const signature = (tags, code, path = "a.js") =>
  rewritten("add-types", `/**\n * ${tags.join("\n * ")}\n */\n${code}`, path).text.split("*/\n")[1];

describe("from JSDoc", () => {
  test.each([
    ["String", "string"],
    ["?number", "number | null"],
    ["!Node", "Node"],
    ["(string|Node)[]", "(string | Node)[]"],
    ["Array.<String>", "Array<string>"],
    ["Array", "unknown[]"],
    ["Promise<*>", "Promise<unknown>"],
    ["Object<string, Array<number>>", "Record<string, Array<number>>"],
    ["{a: number, String?: any}", "{ a: number, String?: unknown }"],
    ["function(string, number=): boolean", "(arg0: string, arg1?: number) => boolean"],
    ["function()|null", "(() => unknown) | null"],
    ["(a: string) => void", "(a: string) => void"],
    ["'a|b'|\"c\"", "'a|b' | \"c\""],
    ['import("./b").B', 'import("./b").B'],
    ["typeof x", "typeof x"],
  ])("{%s} is %s", (written, type) => {
    expect(signature([`@param {${written}} a`], "function f(a) {}")).toBe(`function f(a: ${type}) {}`);
  });

  test("optional, rest and destructured parameters", () => {
    const tags = [
      "@param {string} [a]",
      "@param {number} b",
      "@param {number=} c",
      "@param {number} [d=1]",
      "@param {...string} e",
    ];
    expect(signature(tags, "function f(a, b, c, d = 1, ...e) {}")).toBe(
      "function f(a: string | undefined, b: number, c?: number, d: number = 1, ...e: string[]) {}",
    );
    const options = ["@param {Object} options", "@param {string} options.a", "@param {number} [options.b]"];
    expect(signature(options, "function f({ a, b }) {}")).toBe("function f({ a, b }: { a: string; b?: number }) {}");
  });

  test("results, generics, variables and type definitions", () => {
    expect(signature(["@template T", "@param {T} a", "@returns {T}"], "export const f = async (a) => a;")).toBe(
      "export const f = async <T,>(a: T): Promise<T> => a;",
    );
    expect(signature(["@param {number} a"], "exports.f = a => g(a);")).toBe("exports.f = (a: number) => g(a);");
    expect(signature(["@type {string[]}"], "let a = [];")).toBe("let a: string[] = [];");
    expect(signature(["@type {string[]}"], "let a = [];", "a.ts")).toBe("let a: string[] = [];");
    expect(signature(["@typedef {Object} P", "@property {number} x"], "")).toBe("type P = { x: number };\n");
    expect(signature(["@callback C", "@param {number} x", "@returns {string}"], "")).toBe(
      "type C = (x: number) => string;\n",
    );
  });

  test("in TypeScript, only with names that are in sight", () => {
    expect(signature(["@param {A} a", "@returns {A}"], "function f(a) { return a; } interface A {}", "a.ts")).toBe(
      "function f(a: A): A { return a; } interface A {}",
    );
    stays("/** @param {Missing} a */ function f(a) {}", "`Missing`");
    stays("/** @param {*} a */ function f(a) {}", "`any`");
    stays("/** @param {a b; evil()} a */ function f(a) {}", "no spelling");
    becomes(
      "/** @returns {Date} */ function f(a: A) { return g(a); }",
      "/** @returns {Date} */ function f(a: A) { return g(a); }",
    );
  });
});

describe("from the code", () => {
  test.each([
    [
      "function f(a = 1, b = 'x', c = [true]) { return a * 2; }",
      "function f(a: number = 1, b: string = 'x', c: boolean[] = [true]): number { return a * 2; }",
    ],
    [
      "function f(a = -1, b = new Date(), c = new Map<string, A>()) {}",
      "function f(a: number = -1, b: Date = new Date(), c: Map<string, A> = new Map<string, A>()) {}",
    ],
    [
      "class A { n = 0; constructor(private s = '') {} f() { this.n++; } } const a = new A();",
      "class A { n = 0; constructor(private s: string = '') {} f(): void { this.n++; } } const a = new A();",
    ],
    ["const f = async (s: string) => s.trim() + 1;", "const f = async (s: string): Promise<string> => s.trim() + 1;"],
    [
      "function f(a: A) { if (a) return 'x'; return 'y'; }",
      "function f(a: A): 'x' | 'y' { if (a) return 'x'; return 'y'; }",
    ],
  ])("%s", (before, after) => becomes(before, after));

  test.each([
    "let count = 0; const now = new Date(); class A { name = 'a'; }",
    "function f(a: A) { if (a) return 1; }",
    "function isText(a: unknown) { return typeof a === 'string'; }",
    "const isText = (a: unknown) => typeof a === 'string';",
    "list.map((a = 1) => 'x'); const f: F = (a = 1) => 'x';",
    "function fail() { throw new Error(); }",
  ])("adds nothing to %s", (code) => becomes(code, code));

  test("in JavaScript, leaves a parameter that takes several types", () => {
    becomes("function f(a = 0, b = 0) {} f('x', 1);", "function f(a = 0, b: number = 0) {} f('x', 1);", "a.js");
  });

  test("lists a parameter whose type nothing shows", () => stays("function f(a) {}", "`a`"));
});

test("lists a parameter whose default value shows no type", () => {
  stays("function f(list = []) { return list; }", "nothing shows the type of `list`");
});
