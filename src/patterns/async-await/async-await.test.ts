import { describe, expect, test } from "bun:test";
import { checksFor, rewritten } from "../../../test/support/patterns";

const { becomes, stays, skips, converts } = checksFor("async-await");
const lines = (...rows) => `${rows.join("\n")}\n`;

describe("writes chains", () => {
  test("with their comments, and templates as they were", () => {
    becomes(
      lines(
        "function load(url) {",
        "  return fetch(url)",
        "    // Parse it.",
        "    .then((res) => res.json())",
        "    .then(function (data) {",
        "      show(`a",
        "      b`); // as is",
        "      return data.items;",
        "    })",
        "    .catch((err) => report(err))",
        "    .finally(() => { done() });",
        "}",
      ),
      lines(
        "async function load(url) {",
        "  try {",
        "    const res = await fetch(url);",
        "    // Parse it.",
        "    const data = await res.json();",
        "    show(`a",
        "      b`); // as is",
        "    return await data.items;",
        "  } catch (err) {",
        "    return await report(err);",
        "  } finally {",
        "    done();",
        "  }",
        "}",
      ),
    );
  });

  test("with tabs, CRLF and no semicolons", () => {
    becomes(
      "class A {\r\n\tstatic f() {\r\n\t\treturn api.get().then(v => {\r\n\t\t\t[v].forEach(g)\r\n\t\t})\r\n\t}\r\n}\r\n",
      "class A {\r\n\tstatic async f() {\r\n\t\tconst v = await api.get()\r\n\t\t;[v].forEach(g)\r\n\t}\r\n}\r\n",
    );
  });

  test("in an arrow, in a one-line body and after await", () => {
    becomes(
      "const f = () => fetch(u).then((r) => ({ r }));\n",
      lines("const f = async () => {", "  const r = await fetch(u);", "  return { r };", "};"),
    );
    becomes(
      "function f() { return fetch(u).then((r) => r.ok); }\n",
      lines("async function f() {", "  const r = await fetch(u);", "  return r.ok;", "}"),
    );
    becomes(
      "const r = await fetch(u).then((r) => r.json());\n",
      lines("const r2 = await fetch(u);", "const r = await r2.json();"),
      "a.mjs",
    );
  });

  test("keeping a rejection's type in TypeScript", () => {
    becomes(
      lines("function f(): Promise<string> {", "  return api.get().catch((e) => e.message);", "}"),
      lines(
        "async function f(): Promise<string> {",
        "  const promise = api.get();",
        "  try {",
        "    return await promise;",
        "  } catch (e: any) {",
        "    return e.message;",
        "  }",
        "}",
      ),
      "a.ts",
    );
  });
});

describe("a chain that nothing waits for", () => {
  const chain = "  fetch(u).then((r) => r.json()).then((v) => show(v));";
  const steps = (indent) =>
    ["const r = await fetch(u);", "const v = await r.json();", "show(v);"].map((it) => indent + it);

  test.each([
    ["function f() {", "async function f() {", "}"],
    ["el.addEventListener('click', () => {", "el.addEventListener('click', async () => {", "});"],
  ])("makes %s async, since nothing sees its result", (opening, asyncOpening, closing) => {
    becomes(lines(opening, chain, closing), lines(asyncOpening, ...steps("  "), closing));
  });

  test.each([
    ["useEffect(() => {", "}, []);"],
    ["export function f() {", "}"],
    ["function f() {", "  next();\n}"],
  ])("gets a function of its own in %s", (opening, closing) => {
    becomes(
      lines(opening, chain, closing),
      lines(opening, "  void (async () => {", ...steps("    "), "  })();", closing),
    );
  });
});

describe("in TypeScript, a narrowed property", () => {
  test("is read where it was, to start a chain", () => {
    becomes(
      lines("if (app.db) {", "  app.db.load().then((v) => show(v));", "}"),
      lines(
        "if (app.db) {",
        "  const promise = app.db.load();",
        "  void (async () => {",
        "    const v = await promise;",
        "    show(v);",
        "  })();",
        "}",
      ),
      "a.ts",
    );
  });

  test("keeps a callback that it is an argument beside", () => {
    stays("import fs from 'fs'; if (app.path) fs.stat(app.path, () => {});", "narrowed", "a.ts");
  });
});

describe("leaves the compiler nothing new to say", () => {
  test.each([
    ["const f = () => fetch(u).then((r): Kind => 'a');", "would be lost"],
    ["const f = () => fetch(u).then<Kind>((r) => 'a');", "would be lost"],
    ["function f() { app.is = 'busy'; return fetch(u).then(() => app.is === 'idle'); }", "narrowed"],
    ["import { done } from './a'; const f = () => fetch(u).then(done);", "no argument"],
  ])("by leaving %s", (code, reason) => stays(code, reason, "a.ts"));

  test("by passing nothing to a handler that takes nothing", () => {
    const done = "function done() {}";
    becomes(
      lines(done, "const f = () => fetch(u).then(done);"),
      lines(done, "const f = async () => {", "  await fetch(u);", "  return done();", "};"),
      "a.ts",
    );
  });
});

describe("rewrites everyday code", () => {
  test.each([
    "app.get('/', (req, res, next) => { User.find().then((all) => res.json(all)).catch(next); });",
    "function List() { const [all, setAll] = useState(); useEffect(() => { fetch(u).then((r) => r.json()).then(setAll); }); }",
    "import { report } from './log'; export const f = () => fetch(u).catch(report);",
    "class Users { get(id) { return this.http.get(id).then((r) => r.data); } }",
    "class View { show() { this.api.load().then((v) => draw(v)).catch((e) => warn(e)); } }",
    "const delay = () => new Promise((done) => setTimeout(done, 9)); function f() { delay().then(() => a()).then(() => b()); } f(); f();",
    "function main() { Promise.resolve(1).then((v) => v + 1).then((v) => show(v)); } main();",
    "function get() { return fetch(u); } get().then((r) => r.json()).then((v) => show(v));",
    "new Promise((resolve, reject) => { fetch(u).then((r) => r.json()).then(resolve).catch(reject); });",
  ])("%s", (code) => expect(rewritten("async-await", code, "a.js")).toMatchObject({ changed: 1, skipped: [] }));

  test("whose rejection handler has a type", () => {
    becomes(
      "const f = (u) => fetch(u).catch((e: Error) => e.message);\n",
      lines(
        "const f = async (u) => {",
        "  try {",
        "    return await fetch(u);",
        "  } catch (caught: any) {",
        "    const e: Error = caught;",
        "    return e.message;",
        "  }",
        "};",
      ),
      "a.ts",
    );
  });
});

const program = (body) =>
  `const ok = async (v) => v, bad = async () => { throw new RangeError(); };\n${body}\nf(1).then(console.log, (e) => console.log("failed", e));`;

describe("keeps the behaviour of", () => {
  test.each([
    "function f(v) { return ok(2).then((v) => ({ v })).then(({ v }) => v + 1).then((w) => [v, w]); }",
    "function f() { return ok(1).then((v) => { v++; console.log(v); }).then((v) => v); }",
    "function f() { return bad().catch(() => ({ a: 1 })).then(({ a }) => a); }",
    "function f() { return ok(1).then(() => 5).catch(() => 1).finally(() => bad()); }",
    "function f() { return ok(1).then((v) => v).finally(() => bad()).catch(() => {}).then((v) => [v]); }",
    "function f() { return ok(1).finally(() => bad()).catch(() => {}).then((v) => [v]); }",
    "function f() { return ok(1).finally(() => { return 2; }); }",
    "async function f() { const a = await ok(1).then((v) => v); const b = await ok(2).then((v) => v); return a + b; }",
    "function f() { return ok(1).then((v) => { if (v) return bad(); return 0; }).catch(() => 'caught'); }",
    "function f() { return ok(0).then((v) => v || bad()).catch((v) => (console.log(v), 2)); }",
    "function f(n) { if (n) return ok(1).then((v) => { console.log(v); }); console.log('no'); return Promise.resolve(2); }",
    "function f() { return ok(1).then((a) => ok(2).then((b) => a + b)).catch(() => 0); }",
    "function f() { return ok('[1]').then(JSON.parse).then(ok); }",
    "const f = (n) => ok(n).then(async (v) => (await ok(v)) + 1);",
    "async function f() { for (const n of [1, 2]) await ok(n).then((v) => { console.log(v) }); return 3; }",
    "async function f() { try { return await bad().then((v) => v); } catch { return 'caught'; } }",
    "async function f() { return g().catch(() => 'caught'); } function g() { throw new TypeError(); }",
    "async function f(o) { return ok(o.a.b).catch(() => 'caught'); }",
    "async function f(o) { return o.load().then((v) => v).finally(() => console.log('ended')); }",
    "async function f(o) { import(o.a.b).then((v) => v).catch(() => console.log('caught')); }",
    "function f() { return ok(1).then(() => function () {}).then((g) => g.name); }",
    "function f() { return ok(1).then((v) => { { const w = 5; return v + w; } }); }",
    "function f() { ok(1).then((v) => console.log(v)); console.log(0); return ok(2); }",
    "function f() { void ok(1).then((v) => { if (v) return; console.log(v); }); return ok(2); }",
    "function f() { for (var i = 0; i < 2; i++) ok(i).then((v) => console.log(v, i)); return ok(2); }",
    "function f(n) { return new Promise((resolve) => { ok(n).then((v) => resolve([v, n])); }); }",
    "function g(o) { o.a.b().then((v) => v); } try { g(); } catch { console.log(0); } const f = ok;",
    "async function f(promise) { ok(await promise).then((v) => console.log(v, promise)); await 0; }",
    "function f() { ok(1).then(() => function () {}); return ok(2); }",
    "function f(v) { return ok(2).then((v) => { const v2 = 1; return () => v + v2; }).then((g) => g() + v); }",
  ])("%s", (body) => converts(program(body)));
});

describe("leaves", () => {
  test.each([
    ["function f() { return ok(1).then(bad, () => 2); }", "two arguments"],
    ["function f() { return ok(1).then(null); }", "not known to be a function"],
    ["function f(g) { return ok(1).then(g); }", "not known to be a function"],
    ["function f() { return ok(1).then(function () { return arguments[0]; }); }", "`arguments`"],
    ["function f() { return ok().then((v = 1) => v); }", "default"],
    ["function f() { return ok(1).then((v) => { if (v) return 1; return 2; }).then((v) => v); }", "returns early"],
    [
      "function f() { return ok().then(() => { try { return bad(); } catch { return 1; } }).catch(() => 2); }",
      "its own `try`",
    ],
    ["function f(a) { return ok().then(() => { const a = 2; return a; }).then(() => a); }", "clash"],
    ["function f() { return ok().then(() => { const ok = 2; return ok; }); }", "clash"],
    ["let p; function f(n) { if (p) return p; return ok(n).then((v) => v); }", "new promise"],
    ["function f() { JSON.parse('1'); return ok(1).then((v) => v); }", "may throw"],
    ["function g(n) { if (!n) throw 1; return ok(n); } function f(n) { return g(n).then((v) => v); }", "may throw"],
    [
      "const o = { g(n) { if (!n) throw 1; return ok(n); } }; function f(n) { return o.g(n).then((v) => v); }",
      "may throw",
    ],
    ["function h(load) { return load().then((v) => v); } const f = () => h(ok);", "may throw"],
    ["function f(o) { return ok(o.a).then((v) => v); } try { f(null); } catch { console.log('thrown'); }", "may throw"],
    [
      "function f({ a }) { return ok(a).then((v) => v); } const t = (g) => { try { g(); } catch { console.log(0); } }; t(() => f());",
      "may throw",
    ],
    [
      "function h(p) { return p.then((v) => v); } console.log(h({ then: (g) => g(1) })); const f = ok;",
      "native promise",
    ],
    [
      "class P extends Promise {} function f() { return P.resolve(1).then((v) => v); } console.log(f() instanceof P);",
      "native promise",
    ],
    ["const o = { get p() { return ok(1).then((v) => v); } }; const f = () => o.p;", "getter"],
    ["function f() { return ok(1).then((v) => v); } new f();", "constructed"],
    ["{ function f() { return ok(1).then((v) => v); } }", "hoisted"],
    ["async function f() { try { return bad().then((v) => v); } catch { return 1; } }", "`try`"],
    ["function f() { const p = ok(1).then((v) => v); console.log(0); return p; }", "stored"],
    [
      "const o = { m: new Map([[1, ok(1)]]), g(n) { this.m.get(1).then(() => n).then((v) => console.log(v)); } }; o.g(1); o.g(2); const f = ok;",
      "overtake",
    ],
    [
      "function g(p, n) { return p.then(() => n).then((v) => console.log(v)); } g(ok(), 1); g(ok(), 2); const f = ok;",
      "overtake",
    ],
    ["function f() { bad().catch((e) => console.log(e)); return ok(2); }", "no `then` handler"],
    ["function f() { ok(1).then((v) => [v]).then((v) => console.log(v)); return ok(2); }", "overtake"],
    [
      "function g(n) { return n ? h(n - 1) : JSON.parse('{'); } function h(n) { return g(n); } function e() { return g(0).then((v) => v); } function f() { return h(0).then((v) => v); }",
      "may throw",
    ],
    ["function f(n) { return (n ? bad() : ok()).then(() => 1).catch(() => 2); } f(0).then(console.log);", "overtake"],
    [
      "function f(n) { return ok(n).then(ok).then((v) => v); } ok().then(() => {}).then(() => {}).then(() => console.log(0));",
      "overtake",
    ],
  ])("%s", (body, reason) => skips(program(body), reason));

  test("a chain that an async callback runs beside", () => {
    stays("Promise.resolve().then(() => a()).then(() => b()); list.forEach(async () => c(await 0));", "overtake");
  });

  test("what only looks like a promise", () => {
    stays("const schema = () => z.string().catch(() => '');", "stays");
    stays("const P = require('bluebird'); function f() { return api.get().then((v) => v); }", "native promise");
    stays("function f() { return api.get().then((v) => v); } f().cancel();", "`cancel`");
  });
});

describe("error-first callbacks", () => {
  const fs = 'const fs = require("node:fs");';

  test("become try and catch", () => {
    becomes(
      lines(
        fs,
        "function show(path, done) {",
        "  fs.readFile(path, 'utf8', (err, text) => {",
        "    if (err) return done(err);",
        "    done(null, text);",
        "  });",
        "}",
      ),
      lines(
        fs,
        "async function show(path, done) {",
        "  let text;",
        "  try {",
        "    text = await fs.promises.readFile(path, 'utf8');",
        "  } catch (err) {",
        "    return done(err);",
        "  }",
        "  done(null, text);",
        "}",
      ),
    );
  });

  test("are flattened, and do not hold up the code after them", () => {
    becomes(
      lines(
        fs,
        "fs.stat(a, (err, stats) => {",
        "  if (err) throw err;",
        "  fs.unlink(a, (err) => {",
        "    if (err) throw err;",
        "    log(stats);",
        "  });",
        "});",
        "next();",
      ),
      lines(
        fs,
        "void (async () => {",
        "  const stats = await fs.promises.stat(a);",
        "  await fs.promises.unlink(a);",
        "  log(stats);",
        "})();",
        "next();",
      ),
    );
  });

  test.each([
    "fs.stat('.', (err, stats) => { console.log(err, stats.isDirectory()); done(); }); console.log('first');",
    "fs.stat('no such file', function (err, stats) { if (err) { console.log(err.code, stats); return done(); } done(); });",
    "fs.stat('no such file', (err) => { if (err) console.log(err.code); else console.log(0); done(); });",
    "function f(data) { fs.readdir(data, (err, data) => done(console.log(data.length > 0))); } console.log(f('.'));",
    "const { access } = fs; if (done) access('.', () => done(console.log(1)));",
  ])("%s", (body) => converts(`${fs} return new Promise((done) => { ${body} });`));

  test.each([
    ["{ stat }", "stat(a, () => {});", "{ promises as fsPromises }"],
    [
      "{ stat, rm, watch }",
      "stat(a, () => {}); stat(b, () => { rm(b, () => {}); });",
      "{ promises as fsPromises, watch }",
    ],
    ["{ stat }", "stat(a, () => {}); stat(b, done);", "{ stat, promises as fsPromises }"],
  ])("import their twin beside %s for %s", (before, body, after) => {
    const { text } = rewritten("async-await", `import ${before} from "node:fs";\n${body}\n`, "a.mjs");
    expect(text).toStartWith(`import ${after} from "node:fs";\n`);
    expect(text).toContain("await fsPromises.stat(a);");
  });

  test.each([
    ["fs.readFile(0, (err, text) => {});", "file descriptor"],
    ["try { fs.readFile(null, (err) => {}); } catch {}", "`try`"],
    ["process.on('uncaughtException', log); fs.stat(a, (err) => { throw err; });", "uncaught"],
    ["fs.stat = (a, done) => done(); fs.stat(a, (err) => {});", "replace"],
    ["db.query(sql, (err, rows) => {});", "no promise twin"],
    ["fs.stat(a, done);", "not written in place"],
  ])("%s stays", (body, reason) => stays(`${fs} ${body}`, reason));
});
