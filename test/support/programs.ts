import * as fc from "fast-check";

/** Fills a template, chosen at random, with a value from each of its holes' arbitraries. */
const form = (strings, ...holes) => fc.tuple(...holes).map((values) => String.raw({ raw: strings }, ...values));
const pick = (...values) => fc.constantFrom(...values);
const several = (item, minLength, maxLength, gap = "\n") =>
  fc.array(item, { minLength, maxLength }).map((items) => items.join(gap));
const nested = (...forms) => fc.oneof({ maxDepth: 3, depthIdentifier: "program" }, ...forms);
const digit = fc.nat(3);

/** Programs that declare, hoist, capture and reassign a few variables. */
export const variablePrograms = (() => {
  const [name, holder] = [pick("a", "b", "c"), pick("f", "g")];
  const value = fc.oneof(digit, digit, name, form`call(${holder})`, form`call(() => ${name})`);
  const { statements } = fc.letrec((tie) => ({
    statements: several(tie("statement"), 1, 4),
    statement: nested(
      fc.oneof(
        form`var ${name} = ${value};`,
        name.chain(
          (it) => form`var ${pick(it)} = ${digit}; ${pick(`log(${it})`, `later.push(() => ${it})`, `${it}++`)};`,
        ),
        form`var ${name}${pick("", ", c = 1", ", b")};`,
        form`var [${name}, ${name} = ${value}] = [${value}];`,
        form`${name} = ${value};`,
        form`log(${value});`,
        form`later.push(${holder});`,
        form`${pick("var f", "var g", "o.m", "var p = o; p.m")} = () => ${name};`,
        form`log(call(o.m));`,
        form`if (flip()) ${pick("return", "throw 1", "var a = 7")};`,
      ),
      form`{ ${tie("statements")} }`,
      form`if (flip()) { ${tie("statements")} } else { ${tie("statements")} }`,
      form`for (var ${name} of [1, 2]) { ${tie("statements")} }`,
      form`for (var i = 0; i < 2 && fuel(); i++) { ${tie("statements")} ${pick("", "later.push(() => i);")} }`,
      form`switch (${digit}) { case 0: ${tie("statements")} case 1: ${tie("statements")} }`,
      form`try { ${tie("statements")} } catch (${pick("e", "a")}) { ${tie("statements")} }`,
      form`function ${holder}(${pick("", "", "a")}) { ${tie("statements")} return ${name}; }`,
      form`call(function () { ${tie("statements")} });`,
    ),
  }));
  return form`${pick("", '"use strict";')}
    const later = [], { log } = console;
    let turns = 0, a = "outer", b = "outer", c = "outer", f, g;
    const flip = () => turns++ % 3 === 1, fuel = () => turns++ < 200;
    const call = (it) => { try { return typeof it === "function" && fuel() ? it() : 0; } catch (e) { return e.name; } };
    log(call(() => { const o = {}; ${statements} }), later.map(call), a, b, c);`;
})();

/** Programs that pass function expressions around, and call, construct and inspect them. */
export const functionPrograms = (() => {
  const result = pick(
    "x",
    "{ x }",
    "x, 1",
    "this?.n",
    "arguments.length",
    "typeof new.target",
    "(() => this?.n)()",
    "typeof own",
  );
  const fn = form`${pick("", "", "async ")}function ${pick("", "", "own")}(${pick("x", "x, y = 1")}) { return ${result}; }${pick("", "", ".bind(this)")}`;
  const place = pick("f", "g", "o.m", "o[key]", "list[0]");
  const value = fc.oneof(fn, fn, place, form`same(${fn})`, form`null || ${fn}`, form`flag ? ${fn} : ${place}`);
  const use = fc.oneof(
    form`(${value})(1)`,
    form`${place}.call({ n: 2 }, 1)`,
    form`[1].map(${value})`,
    form`typeof new (${value})(1)`,
    form`make(${value})`,
    form`${place}.${pick("name", "length", "prototype === undefined")}`,
    form`{} instanceof ${place}`,
  );
  const statement = fc.oneof(
    form`${place} = ${value};`,
    form`try { console.log(${use}); } catch (e) { console.log(e); }`,
  );
  return form`(function () {
    let f = Object, g = Object;
    const o = { m: Object }, list = [Object], key = "m", flag = true, same = (it) => it;
    ${pick("const make = same;", "const make = (C) => typeof new C();")}
    ${several(statement, 2, 6)}
  }).call({ n: 1 });`;
})();

/** Programs with a promise chain whose handlers log, return, throw and reject. */
export const chainPrograms = (() => {
  const name = pick("v", "w", "n");
  const { chain } = fc.letrec((tie) => {
    const value = nested(
      fc.oneof(digit, name, form`ok(${name})`, pick("bad()", "fail()"), form`[${name}]`, form`${name} || bad()`),
      tie("chain"),
    );
    const line = fc.oneof(
      form`log(${name})`,
      form`const t = ${name}; log(t)`,
      form`if (${name} === 1) return ${value}`,
      form`[${name}].forEach(log)`,
      pick("n++", "// note\nlog(0)"),
    );
    const last = fc.oneof(pick("", "return", "throw new TypeError()"), form`return ${value}`, form`return ${value}`);
    const body = form`{\n${several(
      line.map((it) => `${it};`),
      0,
      2,
    )}\n${last}\n}`;
    const handler = (takes) =>
      fc.oneof(
        form`(${takes}) => ${value}`,
        form`${pick("", "async ")}(${takes}) => ${body}`,
        form`function (${takes}) ${body}`,
        pick("ok"),
      );
    const takes = fc.oneof(name, pick(""));
    const link = fc.oneof(
      form`.then(${handler(takes)})`,
      form`.then(${handler(takes)})`,
      form`\n.catch(${handler(takes)})`,
      form`.finally(${handler(pick(""))})`,
    );
    return { chain: form`${pick("ok(n)", "ok(1)", "bad()", "check(n)")}${several(link, 1, 3, "")}` };
  });
  const host = fc.oneof(
    form`function f(n) {\n${pick("", "log(n);", "check(n);")}\nreturn ${chain};\n}`,
    form`const f = (n) => ${chain};`,
    form`async function f(n) { if (n) return ${chain}; log("after"); }`,
    form`async function f(n) {\ntry {\nconst w = await ${chain};\nreturn [w];\n} catch { return "caught"; }\n}`,
    form`async function f(n) { await ${chain}; return n; }`,
  );
  const start = (n) => `try { f(${n}).then(log, log); } catch { log("thrown"); }`;
  const awaited = form`${host}\n${pick(start(0), start(1), start(1), `${start(1)} ${start(0)}`, `${start(1)} ok().then(() => log("a")).then(() => log("b"));`)}`;
  const unawaited = form`function f(n) {\n${chain}.catch(log);\n${pick("", 'log("after");')}\n}
    try { f(1); } catch { log("thrown"); } ${pick("", "", "log(f(1));")}`;
  return form`const v = "v", w = "w";
    function log(it) { console.log(it); }
    const ok = async (it) => it, bad = async () => fail();
    function fail() { throw new RangeError(); }
    function check(it) { if (!it) fail(); return ok(it); }
    ${fc.oneof(awaited, awaited, unawaited)}`;
})();

/** JavaScript with doc comments, defaults and literals, which prints what it computes. */
export const typedPrograms = (() => {
  const type = pick(
    "string",
    "?number",
    "Array.<string>",
    "function(number): string",
    "*",
    "number=",
    "...number",
    "{a: 1}",
    "a b",
    "(",
    "=> /*",
  );
  const value = fc.oneof(digit, pick("'x'", "true", "[1]", "null", "new Map()", "-1", "`t`", "1n"));
  const parameters = fc.oneof(pick("a", "a, b", "a, ...b", "{ length: a }"), form`a = ${value}`, form`a, b = ${value}`);
  const result = fc.oneof(value, pick("a", "a + 1", "!a", "a ? 1 : 2"));
  const doc = form`/**\n * @param {${type}} ${pick("a", "[a]")}\n * @param {${type}} ${pick("b", "[b]")}\n * @returns {${type}}\n */`;
  const definition = fc.oneof(
    form`function f(${parameters}) { return ${result}; }`,
    form`const f = (${parameters}) => ${result};`,
    form`const f = a => ${result};`,
    form`let f = function (${parameters}) { let c = ${value}; if (a) return c; return ${result}; };`,
  );
  return form`${fc.oneof(doc, pick(""))}\n${definition}\nconsole.log(f("s"), f.length);`;
})();
