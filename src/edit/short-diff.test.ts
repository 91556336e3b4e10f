import { expect, test } from "bun:test";
import { block } from "../../test/support/edits";
import { planEdit } from "./plan";

const CART =
  "class Cart:\n    def total(self):\n        net = sum(self.prices)\n        tax = net * 0.19\n        return net + tax\n";
const diffOf = async (edit, source = CART) => (await planEdit({ path: "cart.py", source, edit })).diff;

test("a snippet's diff has a line of context, and names the symbol", async () => {
  expect(await diffOf("        tax = net * self.rate\n        return net + tax")).toBe(
    [
      "@@ -3,3 +3,3 @@ Cart.total",
      "         net = sum(self.prices)",
      "-        tax = net * 0.19",
      "+        tax = net * self.rate",
      "         return net + tax",
    ].join("\n"),
  );
});

test("a block has a diff only where its text was not found to the letter", async () => {
  expect(await diffOf(block("        tax = net * 0.19", "        tax = 0"))).toBeUndefined();
  expect(await diffOf(block("tax = net * 0.19", "tax = 0"))).toBeUndefined();
  expect(await diffOf(block("0.19", "0.2"))).toBeUndefined();
  expect(await diffOf(block("tax = net*0.19", "tax = 0"))).toContain("+        tax = 0");
});

test("each line of a long run is shown or counted", async () => {
  const body = (name) => Array.from({ length: 40 }, (_, at) => `    ${name}(${at})\n`).join("");
  const diff = await diffOf(
    block(body("old").replaceAll("    ", "").trim(), body("fresh").replaceAll("    ", "").trim()),
    `def f():\n${body("old")}`,
  );
  expect(diff.match(/^- {4}old/gm)).toHaveLength(24);
  expect(diff).toContain("\n-… 16 more lines\n");
  expect(diff).toContain("\n+… 36 more lines\n");
});
