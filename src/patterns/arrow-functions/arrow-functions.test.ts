import { describe, test } from "bun:test";
import { checksFor } from "../../../test/support/patterns";

const { becomes, stays, skips, converts } = checksFor("arrow-functions");

describe("rewrites", () => {
  test.each([
    ["f(function (a, b) { return a + b; });", "f((a, b) => a + b);"],
    ["f(async function (a) {\n  // why\n  return a;\n});", "f(async (a) => {\n  // why\n  return a;\n});"],
    ["f(function(a)\r\n{\r\n\tg();\r\n});", "f((a) =>\r\n{\r\n\tg();\r\n});"],
    ["f(function () { return /* c */ 1; });", "f(() => { return /* c */ 1; });"],
    ["f(function () { return { a }.a; }, function () { return a, b; });", "f(() => ({ a }.a), () => (a, b));"],
    ["f(function () { return function () { return 1; }; });", "f(() => () => 1);"],
    ["f(function () { return this.a; }.bind(this));", "f(() => this.a);"],
    ["f((function () { g(this); }).bind(this));", "f(() => { g(this); });"],
    ["list.forEach(function (n) { this.add(n); }, this);", "list.forEach((n) => { this.add(n); });"],
    [
      "const app = require('express')(); app.get('/', function (req) { new req.Model(); });",
      "const app = require('express')(); app.get('/', (req) => { new req.Model(); });",
    ],
    ["(function () { g(); }());", "(() => { g(); })();"],
    ["a = b || function () { g(); };", "a = b || (() => { g(); });"],
    ["var f = function f() { g(); }; h(f);", "var f = () => { g(); }; h(f);"],
    ["list.map(function double(n) { return n * 2; });", "list.map((n) => n * 2);"],
    ["for (var f = function () { return a in b; }; ; );", "for (var f = () => { return a in b; }; ; );"],
    [
      "f(function () { class A { p = this; } return { g() { return arguments; } }; });",
      "f(() => { class A { p = this; } return { g() { return arguments; } }; });",
    ],
  ])("%s", (before, after) => becomes(before, after));

  test("knows TypeScript and JSX", () => {
    becomes("f(function <T>(a: T): T { return a; });", "f(<T>(a: T): T => a);", "a.ts");
    becomes("f(function <T>(a: T) { return <b />; });", "f(<T,>(a: T) => <b />);", "a.tsx");
    becomes("x = function () { g(); } as F;", "x = (() => { g(); }) as F;", "a.ts");
    becomes("export const A = function () { return <b />; };", "export const A = () => <b />;", "a.jsx");
    stays("f(function (this: A) { g(); });", "`this` parameter", "a.ts");
    stays("f(function () { return <this.A />; });", "`this`", "a.jsx");
  });

  test.each([
    "function make(C) { return new C(); } make(Map); console.log([1].map(function (n) { return n; }));",
    "console.log(typeof function () {}, function () { return 1; } ? 2 : 3, function (a) { return a; }`x`[0]);",
    "console.log(new (function () { return Map; }())().size);",
    "var a = function () { return 1; }\nvar b = function () { return a() }\n;[b].forEach(function (f) { console.log(f()) })",
    "var f = function () { return 1; }, o = { g: function () { return 2; } }; console.log(f.name, o.g.name, f.length);",
  ])("%s", (code) => converts(code));
});

describe("leaves", () => {
  const used = "used as a constructor";
  const maybe = "uses as a constructor";
  test.each([
    ["var f = function (a = this.n) { return a; }; console.log(f.call({ n: 1 }));", "`this`"],
    ["var f = function () { return { [this.n]() {} }; }; console.log(Object.keys(f.call({ n: 1 })));", "`this`"],
    ["var f = function () { return class extends this.B {}; }; f.call({ B: Map });", "`this`"],
    ["var f = function () { return () => arguments[0]; }.bind(this); console.log(f(1)());", "`arguments`"],
    ["var f = function () { return this; }.bind(this, 1);", "`this`"],
    ["function* g() { yield [1].map(function (yield) { return yield; }); }", "`yield`"],
    ["var f = function (a, a) { return a; };", "repeats"],
    ["console.log((function f(n) { return n && f(n - 1); })(2));", "refers to itself"],
    ["var name = (f) => f.name; console.log(name(function mine() {}));", "lose its name"],
    ["var f = function () {}.bind(this); console.log(f.name);", "name read"],
    ["var f = function () {}; console.log(String(f));", "source text"],
    ["var show = (f) => f.toString(); console.log(show(function () {}));", "source text"],
    ["var a = function () {}, b; b = a; new b();", used],
    ["var o = { A: function () {} }; new o.A();", used],
    ["var o = {}; o['x' + 1] = function () {}; new o.x1();", used],
    ["var get = () => function () {}; new (get())();", used],
    ["var A = function () {}; new (A.bind(null))();", used],
    ["var A = function () {}; A.prototype.p = 1;", used],
    ["var A = function () {}; console.log(Object.getOwnPropertyNames(A));", used],
    ["function make(C) { return new C(); } make(function () {});", used],
    ["globalThis.socket = function () { return {}; }; new socket(); delete globalThis.socket;", used],
    ["var made = function () { return {}; }; if (globalThis.made) new globalThis.made();", used],
    ["console.log(Array.of.call(function () {}, 1) instanceof Array);", used],
    ["Promise.resolve.call(function (run) { run(Number, Number); });", used],
    ["[function () {}].forEach((C) => new C());", maybe],
    ["for (const C of [function () {}]) new C();", maybe],
    ["var { A } = { A: function () {} }; new A();", maybe],
    ["var o = { A: function () {} }; var p = {}; ({ A: p.B } = o); new p.B();", maybe],
    ["var m = new Map([[1, function () {}]]); new (m.get(1))();", maybe],
    ["var o = { map(C) { return new C(); } }; o.map(function () {});", maybe],
    ["var f = function () {}; console.log('prototype' in f);", maybe],
    ["var o = {}; Reflect.set(o, 'A', function () {}); new o['A' + '']();", maybe],
    ["console.log([1].reduce(function () { return this === undefined; }, this));", "`this`"],
    ["var f = function () {}; eval('new f()');", maybe],
    ["function A() {} A.prototype.constructor = function () {}; new (new A().constructor)();", used],
    ["function A() { return new this.B(); } A.call({ B: function () {} });", used],
    ["var o = { make: function () { return new this(); } }; o.make.call(function () {});", maybe],
    ["exports.Point = function (x) { return { x }; };", "named like a constructor"],
    ["module.exports = function (x) { return { x }; };", "whole module"],
    ["exports.f = function () {};", "is empty"],
    ["var f = function /* why */ () {};", "comment"],
  ])("%s", (code, reason) => skips(code, reason));
});
