import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { fuzzing } from "../../../test/support/fuzz";
import { applySplices } from "../../text/splice";
import { planEdit } from "../plan";

const STYLES = [
  { path: "a.py", header: (name) => `def ${name}(order):`, closer: [], indent: "    ", end: "", comment: "#" },
  { path: "a.js", header: (name) => `function ${name}(order) {`, closer: ["}"], indent: "  ", end: ";", comment: "//" },
  {
    path: "a.go",
    header: (name) => `func ${name}(order Order) {`,
    closer: ["}"],
    indent: "\t",
    end: "",
    comment: "//",
  },
];
const NAMES = ["place", "cancel", "ship", "refund"];

// Few words, so that each function has lines that are like another's, or the same.
const word = fc.constantFrom("total", "tax", "rate", "note");
const statement = fc
  .tuple(fc.nat(2), word, word, fc.nat(2))
  .map(([form, a, b, n]) => [`${a} = read_${b}(order, ${n})`, `log_${a}(${b})`, `save(order, ${a}, ${b})`][form]);
const body = fc
  .tuple(fc.array(statement, { minLength: 1, maxLength: 6 }), fc.option(word))
  .map(([steps, result]) => [...steps, ...(result ? [`return ${result}`] : [])]);
const MARKER = "... existing code ...";
const sent = fc.array(fc.oneof(statement, statement, fc.constantFrom(MARKER, "return tax")), {
  minLength: 1,
  maxLength: 5,
});

/** A file of like functions, and a snippet under the header of one. */
const snippetUnderHeader = fc
  .record({
    style: fc.constantFrom(...STYLES),
    bodies: fc.array(body, { minLength: 4, maxLength: 4 }),
    at: fc.nat(3),
    sent,
    instructions: fc.constantFrom("", "Add a step", "Fix the total", "Remove the logging", "Move the tax first"),
  })
  .map(({ style, bodies, at, sent, instructions }) => {
    const line = (text) => style.indent + (text === MARKER ? `${style.comment} ${text}` : text + style.end);
    const write = (name, lines) => `${[style.header(name), ...lines.map(line), ...style.closer].join("\n")}\n`;
    const functions = bodies.map((lines, index) => `${write(NAMES[index], lines)}\n`);
    return {
      request: { path: style.path, source: functions.join(""), edit: write(NAMES[at], sent), instructions },
      above: functions.slice(0, at).join(""),
      below: functions.slice(at + 1).join(""),
    };
  });

/** Checks each of those snippets that is applied, and that a fair share is. */
async function forEachApplied(check) {
  const options = fuzzing(400);
  let applied = 0;
  await fc.assert(
    fc.asyncProperty(snippetUnderHeader, async (own) => {
      const plan = await planEdit(own.request);
      if (!plan.ok) return;
      applied++;
      check(own, applySplices(own.request.source, plan.splices), plan);
    }),
    options,
  );
  expect(applied).toBeGreaterThan(options.numRuns / 4);
}

test("a snippet under a definition's header changes nothing outside it", () =>
  forEachApplied(({ above, below }, result) => {
    expect(result).toStartWith(above);
    expect(result).toEndWith(below);
    expect(result.match(/^\w+ \w+\(/gm)).toHaveLength(NAMES.length);
  }));

test("no line vanishes unshown, and no marker is written", () =>
  forEachApplied(({ request }, result, { diff = "" }) => {
    const accounted = [...result.split("\n"), ...(diff.match(/(?<=^-).*/gm) ?? [])];
    for (const line of request.source.split("\n").filter(Boolean)) {
      expect(accounted).toContain(line);
      accounted.splice(accounted.indexOf(line), 1);
    }
    expect(result).not.toContain(MARKER);
  }));

test("a refusal shows current lines of the file, or what the snippet may mean", () =>
  fc.assert(
    fc.asyncProperty(snippetUnderHeader, async ({ request }) => {
      const plan = await planEdit(request);
      if (plan.ok) return;
      expect(plan.candidates.length + plan.readings.length).toBeGreaterThan(0);
      for (const { text } of plan.candidates) expect(request.source).toContain(text);
    }),
    fuzzing(400),
  ));

test("statements that are shown in another order end up in that order, or the snippet is refused", () => {
  const steps = ["open(order)", "check_stock(order)", "total = price(order)", "send_mail(order)", "close(order)"];
  return fc.assert(
    fc.asyncProperty(
      fc.shuffledSubarray(steps, { minLength: 2 }),
      fc.constantFrom("", "Reorder the steps", "Mail comes earlier"),
      fc.boolean(),
      async (shown, instructions, isMarked) => {
        const [source, marker] = [`${steps.join("\n")}\n`, isMarked ? [`# ${MARKER}`] : []];
        const edit = [...marker, ...shown, ...marker].join("\n");
        const plan = await planEdit({ path: "a.py", source, edit, instructions });
        const inOrder = new RegExp(shown.map(RegExp.escape).join(".*"), "s");
        if (plan.ok) expect(applySplices(source, plan.splices)).toMatch(inOrder);
      },
    ),
    fuzzing(300),
  );
});
