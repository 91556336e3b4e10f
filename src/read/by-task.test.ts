import { describe, expect, test } from "bun:test";
import { filler, read } from "../../test/support/reading";
import { renderExcerpts } from "../reply/excerpt";
import { outlineFile } from "../reply/outline-file";
import { estimateTokens } from "../text/tokens";
import { addPartOf } from "./by-task";
import { excerptPacker } from "./ranges";

const SHOP = `TAX_RATE = 0.2

def round_cents(amount):
    return round(amount, 2)

class Cart(Base):
    def add(self, item):
        if item.is_gone:
            raise ValueError("this item is no longer sold")
        self.items.append(item)

    def total(self):
        net = sum(item.price for item in self.items)
        return round_cents(net * (1 + TAX_RATE)) + self.courier.fee()

    def fee(self):
        return 0

class Invoice:
    def total(self):
        return self.amount

    def send(self):
        mail(self.address)

def item_no_longer_sold(item):
    return item.is_gone
${filler()}`;

const branches = (count) =>
  Array.from({ length: count }, (_, n) => `    if kind == "k${n}":\n        return handle(event, ${n})\n\n`).join("");
const DISPATCH = `def dispatch(kind,\n             event):\n${branches(200)}    if kind == "refund":\n        repay(event)\n\n${branches(200)}`;

describe("choosing", () => {
  test("a name is recognised without its opening verb", async () => {
    const long = `def save():\n${"    serializer(signing)\n".repeat(30)}`;
    const source = `def get_signing_serializer():\n    pass\n\n${long}${filler()}`;
    const { headers } = await read(source, { task: "signing serializer", budget: 60 });
    expect(headers).toEqual(["# function get_signing_serializer (lines 1-2)"]);
  });

  test("a method comes with its class's line and the small things that it uses", async () => {
    const { headers } = await read(SHOP, { task: "cart total" });
    expect(headers).toEqual([
      "# constant TAX_RATE (lines 1-1)",
      "# function round_cents (lines 3-4)",
      "# class Cart (lines 6-6), cut from 6-17",
      "# method Cart.total (lines 12-14)",
    ]);
  });

  test("the next best symbols are named, and the reply ends with the hash", async () => {
    const { next, reply } = await read(SHOP, { task: "cart total" });
    expect(next).toContain("Invoice.total");
    expect(reply).toMatch(/\[Next best, by symbol: .*\]\n\[327 lines in all\] hash 0a1b2c3d$/);
  });

  test("a small class that is named is shown whole", async () => {
    expect((await read(SHOP, { task: "Invoice" })).headers).toEqual(["# class Invoice (lines 19-24)"]);
  });

  test("stray lines between the members of a large class are not shown for its name", async () => {
    const method = (n) =>
      `    def m${n}(self):\n${"        work(self.rows, 1, 2)\n".repeat(30)}\n    m${n}.table = True\n\n`;
    const text = `class Table:\n    """Rows."""\n\n${Array.from({ length: 60 }, (_, n) => method(n)).join("")}`;
    const { headers } = await read(text, { task: "Table" });
    expect(headers.filter((header) => header.startsWith("# class"))).toHaveLength(1);
  });

  test.each([
    ["a pasted message", "this item is no longer sold", "Cart.add"],
    ["a stack frame", 'Traceback:\n  File "/srv/shop/a.py", line 24, in send\nOSError', "Invoice.send"],
    ["a frame of an older version", 'Traceback:\n  File "/srv/a.py", line 90, in send\nOSError', "Invoice.send"],
    ["a path and a line", "crash at a.py:17", "Cart.fee"],
    ["a word of the body", "where is mail used", "Invoice.send"],
    ["a short name beside a longer one", "item_no_longer_sold and fee()", "Cart.fee"],
  ])("finds %s", async (_, task, name) => {
    expect((await read(SHOP, { task })).names).toContain(name);
  });

  test("a frame in another file points at nothing", async () => {
    expect((await read(SHOP, { task: "mail fails at other.py:17" })).names).not.toContain("Cart.fee");
  });

  test("a phrase that stands all over the file points at nothing", async () => {
    const text = filler(90);
    expect((await read(text, { task: "result = value" })).reply.length).toBeLessThan(text.length / 4);
  });

  test("a task that fits everything alike gets about a sixth of the file", async () => {
    const text = filler(90);
    expect((await read(text, { task: "result value" })).reply.length).toBeLessThan(text.length / 4);
  });

  test("many equal matches fill a budget", async () => {
    const { excerpts } = await read("request served in time\n".repeat(8000), { task: "served", budget: 2000 }, "a.log");
    expect(excerpts.length).toBeGreaterThan(5);
  });

  test("Markdown is read by section", async () => {
    const section = (title) => `## ${title}\n\n${"Some words about it.\n".repeat(40)}\n`;
    const text = ["Install", "Proxy settings", "Licence"].map(section).join("");
    expect((await read(text, { task: "proxy" }, "README.md")).headers).toEqual([
      "# section Proxy settings (lines 44-85)",
    ]);
  });
});

describe("cutting", () => {
  test("a huge function is cut to its declaration and the part that matches", async () => {
    const { reply, headers } = await read(DISPATCH, { task: "repay a refund", budget: 400 });
    expect(headers[0]).toMatch(/^# function dispatch \(lines 1-\d+\), cut from 1-1204$/);
    expect(reply).toContain("def dispatch(kind,\n             event):");
    expect(reply).toContain('    if kind == "refund":\n        repay(event)');
  });

  test("a long doc comment gives way to the code when room is short", async () => {
    const text = `def parse(text):\n    """Parses.\n${"    It goes on and on about things.\n".repeat(80)}    """\n    return Tree(text)\n${filler()}`;
    const { headers } = await read(text, { task: "parse", budget: 200 });
    expect(headers).toEqual([
      expect.stringMatching(/^# function parse \(lines 1-1?\d\), cut from 1-84$/),
      "# function parse (lines 84-84), cut from 1-84",
    ]);
  });

  test("minified code is shown from the name that was asked for", async () => {
    const text = Array.from({ length: 3000 }, (_, n) => `function f${n}(a){return a+${n}}`).join(";");
    const { headers, excerpts } = await read(text, { task: "what does f2500 do" }, "a.min.js");
    expect(headers[0]).toMatch(/^# function f2500 \(lines 1-1\), cut to characters \d+-\d+ of \d+$/);
    expect(excerpts[0].text).toStartWith("f2500(a){return a+2500}");
  });

  test("one symbol is excerpted by its matching parts, or from its start", async () => {
    const file = await outlineFile({ path: "a.py", text: DISPATCH });
    const excerpt = (task, budget) => {
      const packer = excerptPacker();
      addPartOf(packer, file, file.symbols[0], task, budget);
      return renderExcerpts(packer.parts[0]?.excerpts ?? []);
    };
    expect(excerpt("refund", 300)).toContain("repay(event)");
    expect(estimateTokens(excerpt("refund", 300))).toBeLessThanOrEqual(300);
    expect(excerpt("zebra", 300)).toMatch(/^# function dispatch \(lines 1-\d+\), cut from 1-1204\ndef dispatch/);
    expect(excerpt("refund", 5)).toBe("");
    expect(excerpt("zebra", 20_000)).toStartWith("# function dispatch (lines 1-1204)\n");
  });
});

describe("falling back", () => {
  test("a tiny file is shown whole", async () => {
    const { reply } = await read("def a():\n    pass\n\ndef b():\n    pass\n", { task: "b" });
    expect(reply).toBe(
      "# file a.py (lines 1-5)\ndef a():\n    pass\n\ndef b():\n    pass\n\n[5 lines in all] hash 0a1b2c3d",
    );
  });

  test("an empty file has only its hash", async () => {
    expect((await read("", { task: "a" })).reply).toBe("[0 lines in all] hash 0a1b2c3d");
  });

  test("when nothing matches, the whole file is shown", async () => {
    const { reply, matched } = await read(SHOP, { task: "zebra" });
    expect(matched).toBe(false);
    expect(reply).toContain(`${SHOP}\n[Nothing matches, so this is the whole file.]`);
  });

  test("or its outline, if the file would not fit", async () => {
    const { reply } = await read(SHOP, { task: "zebra", budget: 200 });
    expect(reply).toStartWith("constant TAX_RATE (lines 1-1): TAX_RATE = 0.2\n");
    expect(reply).toMatch(/\[\d+ more: use get_symbols with offset \d+\]/);
  });
});
