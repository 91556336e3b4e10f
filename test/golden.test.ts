// Rankings and reads on the source of zod, which bun.lock pins. A change of a weight or a signal shows here as a diff.
// After a change that the benchmarks bear out, renew it with `bun test test/golden.test.ts --update-snapshots`.
import { expect, test } from "bun:test";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { project } from "./support/project";

const zod = project();
for (const part of ["src", "README.md"]) {
  cpSync(join(import.meta.dir, "../node_modules/zod", part), zod.path(part), { recursive: true });
}
const json = (...args) => JSON.parse(zod.run([...args, "--json"]).stdout);

const REPORT = `Discriminated union rejects an option whose discriminator is optional

When one option of \`z.discriminatedUnion\` has an optional literal as its key, building the schema throws:

Error: Invalid discriminated union option at index "1"
    at /app/node_modules/zod/src/v4/core/schemas.ts:2100:15

I would expect undefined to be taken as one more value of the discriminator.`;

test.each([
  "treeifyError",
  "ZodString.email",
  "util.ts",
  "floatSaveRemainder",
  "convert a JSON schema into a zod schema",
  "german error messages",
  "tests of the tuple rest element",
  "where is metadata registered for a schema",
  "Encountered Promise during synchronous parse",
  REPORT,
])("the ranking for %j", (task) => {
  const lines = json("search", task, "--limit", "6").hits.map(({ path, name, score, signals }) => {
    const parts = Object.entries(signals).map(([signal, part]) => `${signal} ${part.toFixed(1)}`);
    return `${path} ${name} ${score.toFixed(1)}: ${parts.join(", ")}`;
  });
  expect(lines.join("\n")).toMatchSnapshot();
});

test.each([
  ["src/v4/core/schemas.ts", REPORT],
  ["src/v4/core/errors.ts", "format an issue's path with dots"],
  ["src/v4/core/util.ts", "merge two object shapes"],
  ["src/v4/core/checks.ts", "$ZodCheckMultipleOf"],
  ["src/v3/types.ts", "ZodArray reports too few items"],
])("what is read of %s for %j", (file, task) => {
  const { excerpts, next } = json("read", file, task);
  const lines = excerpts.map(({ name, start_line, end_line }) => `${name} ${start_line}-${end_line}`);
  expect([...lines, `next: ${next.join(", ")}`].join("\n")).toMatchSnapshot();
});
