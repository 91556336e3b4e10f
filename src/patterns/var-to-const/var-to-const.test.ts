import { describe, expect, test } from "bun:test";
import { checksFor } from "../../../test/support/patterns";
import { rewrite } from "../rewrite";

const { becomes, stays, skips } = checksFor("var-to-const");

describe("rewrites", () => {
  test.each([
    ["var a = 1; var b = 2; b++; var c;", "const a = 1; let b = 2; b++; let c;"],
    ["var { a, b: [c] } = x; c = 1;", "let { a, b: [c] } = x; c = 1;"],
    ["var a = 1; ({ a } = x);", "let a = 1; ({ a } = x);"],
    ["var a = 1; o.a = 2; ({ a: o.b } = x);", "const a = 1; o.a = 2; ({ a: o.b } = x);"],
    ["var a = 1; function f(a) { a = 2; }", "const a = 1; function f(a) { a = 2; }"],
    [
      "for (var i = 0, n = 2; i < n; i++); for (var i of x);",
      "for (let i = 0, n = 2; i < n; i++); for (const i of x);",
    ],
    ["if (x) { var a = 1; f(a); } else { var a = 2; a++; }", "if (x) { const a = 1; f(a); } else { let a = 2; a++; }"],
    ["while (x) { var a; if (y) a = 1; else a = 2; f(a); }", "while (x) { let a; if (y) a = 1; else a = 2; f(a); }"],
    ["for (var k in o) (function () { f(k); })();", "for (const k in o) (function () { f(k); })();"],
    ["switch (x) { case 1: var a = 1; f(a); }", "switch (x) { case 1: const a = 1; f(a); }"],
    [
      "var f = function () { f(); g(); }; var g = () => 1; f();",
      "const f = function () { f(); g(); }; const g = () => 1; f();",
    ],
    [
      "module.exports = f; var a = require('a'); function f() { a(); }",
      "module.exports = f; const a = require('a'); function f() { a(); }",
    ],
    [
      "function A() {} A.prototype.f = () => b; var b = g();",
      "function A() {} A.prototype.f = () => b; const b = g();",
    ],
    ["function A() { this.f = () => b; var b = 1; }", "function A() { this.f = () => b; const b = 1; }"],
    ["var t = setTimeout(() => clearTimeout(t));", "const t = setTimeout(() => clearTimeout(t));"],
    ["class A { f() { return b; } } var b = 1; new A();", "class A { f() { return b; } } const b = 1; new A();"],
  ])("%s", (before, after) => becomes(before, after));

  test("splits a list, in the file's own style", () => {
    becomes("  var a = 1,\r\n      b;\r\n", "  const a = 1;\r\n  let b;\r\n");
    becomes("var a = 1\n  , b\n", "const a = 1\nlet b\n");
    becomes("var a = 1, // one\n    b; // two\n", "const a = 1; // one\nlet b; // two\n");
    becomes("var a = 1 /* x, y */, /* z */ b;", "const a = 1; /* x, y */ /* z */ let b;");
    becomes("f(b); var a = 1, b = 2;", "f(b); const a = 1; var b = 2;");
    becomes("export var a = 1, b;", "export const a = 1; export let b;", "a.js");
  });

  test("knows TypeScript and JSX", () => {
    becomes("declare var a: 1; declare global { var b: 1 }", "declare var a: 1; declare global { var b: 1 }", "a.ts");
    becomes("namespace N { export var a = 1; } N.a = 2;", "namespace N { export let a = 1; } N.a = 2;", "a.ts");
    becomes("type T = typeof a; var a = 1; (a as any) = 2;", "type T = typeof a; let a = 1; (a as any) = 2;", "a.ts");
    stays("{ var A = 1; } <A />;", "outside its block", "a.jsx");
    stays("{ var a = 1; } type T = typeof a.b;", "outside its block", "a.ts");
  });
});

describe("leaves", () => {
  const early = "before it is declared";
  test.each([
    ["console.log(typeof a); var a = 1;", early],
    ["var a = a || 1; console.log(a);", early],
    ["var { a = b, b } = { b: 1 }; console.log(a);", early],
    ["var [a = b, b] = [, 1]; console.log(a);", early],
    ["for (var k in (console.log(k), {}));", early],
    ["f(); var a = 1; function f() { g(); } function g() { console.log(a); }", early],
    ["var f = () => a, g = f; console.log(g()); var a = 1;", early],
    ["var o = { get p() { return a; } }; var a = o.p; console.log(a);", early],
    ["var o = { set p(v) { console.log(a); } }; o.p = 1; var a = 1;", early],
    ["var o = {}, p = o; o.f = () => a; console.log(p.f()); var a = 1;", early],
    ["var o = {}; var p = { q: o }; p.q.f = () => a; console.log(o.f()); var a = 1;", early],
    ["var o = { toString: () => String(a) }; var a = '' + o; console.log(a);", early],
    ["Object.defineProperty(exports, 'p', { get: () => a }); var a = exports.p;", early],
    ["exports.f = () => a; console.log(module.exports.f()); var a = 1;", early],
    ["class A { p = a; } console.log(new A().p); var a = 1;", early],
    ["class A { static f() { return a; } static p = this.f(); } var a = 1;", early],
    ["class A extends (a ?? Object) {} var a = 1;", early],
    ["var o = { [a]() {} }; var a = 1;", early],
    ["var a = [1].map(() => a); console.log(a);", early],
    ["function f(o) { o.g = () => a; if (o) return o; var a = 1; } console.log(f({}).g());", early],
    ["function f() { return g; var a = 1; function g() { return a; } } console.log(f()());", early],
    ["let h; function f() { h = () => a; return; var a = 1; } f(); console.log(h());", early],
    ["let g; function f() { g = () => a; h(); var a = 1; } const h = () => console.log(g()); f();", early],
    ["function f(k) { switch (k) { case 0: var a = 1; function g() { return a; } case 1: return g(); } } f(1);", early],
    ["l: { function g() { return a; } if (g) break l; var a = 1; } console.log(g());", early],
    ["try { var a = 1; } finally { console.log(a); }", "outside its block"],
    ["do { var a = 0; } while (a);", "outside its block"],
    ["switch (a) { default: var a = 1; }", "outside its block"],
    ["for (let i = 0; i < 2; i++) { var a; console.log(a); a = i; }", "earlier value"],
    ["for (let i = 0; i < 2; i++) { var a; if (!i) a = 1; console.log(a); }", "earlier value"],
    ["for (let i = 0; i < 2; i++) { var a; a = (a ?? 0) + 1; console.log(a); }", "earlier value"],
    ["{ var a = 1; } { var a; console.log(a); }", "earlier value"],
    ["let f; { var a = 1; f = () => a; } { var a = 2; } console.log(f());", "between its declarations"],
    ["const l = []; for (var i of [1, 2]) l.push(class { p = i; }); console.log(new l[0]().p);", "a loop's turns"],
    ["for (var i of [1, 2]) (async () => { await 0; console.log(i); })();", "a loop's turns"],
    ["var a = 1; { var a = 2; } console.log(a);", "again on line"],
    ["function f(a) { var a; return a; } console.log(f(1));", "also a parameter"],
    ["var f = 1; { function f() {} } console.log(typeof f);", "also a function"],
    ["try { throw 1; } catch (e) { var e = 2; console.log(e); }", "catch parameter"],
    ["const o = { a: 1 }; with (o) { var a = 2; } console.log(o.a);", "`with`"],
    ["var a = 1; (() => eval('a = 2'))(); console.log(a);", "`eval`"],
    ["l: var a = 1;", "without braces"],
    ["for (const k of []) var a = 1, b = 2;", "without braces"],
    ["function f() { var arguments; return arguments.length; } console.log(f(1));", "meaning of its own"],
    ["var exports = (module.exports = {});", "module wrapper"],
    ["for (var i = 0, n = 2; i < n; i++); console.log(i);", "`i` is used outside"],
    ["{ var [a, b] = [1, 2]; } console.log(b);", "`b` is used outside"],
  ])("%s", (code, reason) => skips(code, reason));

  test("a script's variable that is also used as a global", () => {
    stays("var a = 1; f(window.a);", "global object", "a.js");
    stays("var a = 1; f(this[name]);", "global object", "a.js");
    stays("var a = 1; (function (root) { f(root.a); })(this);", "global object", "a.js");
    stays("/* exported a */ var a = 1;", "global object", "a.js");
    stays("var top = 1;", "cannot declare again", "a.js");
    becomes("var a = 1; f(window.b);", "const a = 1; f(window.b);", "a.js");
  });

  test("what an import cycle could use early", () => {
    const code = "import './b'; var cache; export function get() { return cache; }";
    expect(rewrite("var-to-const", "a.js", code, () => true)).toMatchObject({ changed: 0 });
    expect(rewrite("var-to-const", "a.js", code, () => false)).toMatchObject({ changed: 1 });
  });
});
