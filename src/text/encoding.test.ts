import { expect, test } from "bun:test";
import * as fc from "fast-check";
import iconv from "iconv-lite";
import { fuzzing } from "../../test/support/fuzz";
import { decode } from "./encoding";

const withStray = (text, byte = 0xfc) => Buffer.concat([Buffer.from(text), Buffer.of(byte)]);

test.each([
  ["utf8", Buffer.from("é\r\n"), "é\r\n"],
  ["utf8-bom", Buffer.from("\ufeffé"), "é"],
  ["utf16le", Buffer.from("\ufeffé", "utf16le"), "é"],
  ["utf16be", Buffer.from("\ufeffé", "utf16le").swap16(), "é"],
  ["utf8 with invalid bytes", withStray("é😀"), "é😀\udcfc"],
  ["utf8-bom with invalid bytes", withStray("\ufeffa"), "a\udcfc"],
  ["latin1", Buffer.alloc(10_000, 0x81), "\x81".repeat(10_000)],
  ["utf8", Buffer.from("a\rb\r"), "a\nb\n"],
  ["utf8", Buffer.from('x = "a\rb"'), 'x = "a\rb"'],
  ["utf8", Buffer.from('key = a + "\0" + b'), 'key = a + "\0" + b'],
])("reads %s", (name, bytes, text) => {
  expect(decode(bytes)).toMatchObject({ text, encoding: { name } });
});

test.each([
  ["windows-1252", "/* © 2003, 20 °C */"],
  ["windows-1252", "// it’s “fine” – 5 €"],
  ["windows-1251", "// Считает остатки на складе"],
  ["windows-1251", "#!/usr/bin/python\n# coding: cp1251\nx = 'я'"],
  ["cp932", "/* 在庫を数える */"],
  ["cp932", '<meta charset="shift_jis"><p>あ</p>'],
  ["gb18030", "/* 统计仓库里的库存数量 */"],
  ["cp949", "// 창고의 재고를 센다"],
])("reads and names %s: %s", (name, text) => {
  const decoded = decode(iconv.encode(text, name));
  expect(decoded.text).toBe(text);
  expect(iconv.getCodec(decoded.legacyEncoding)).toBe(iconv.getCodec(name));
});

test.each([
  ["UTF-16 with no byte order mark", Buffer.from("a\n", "utf16le")],
  ["UTF-32", Buffer.of(0xff, 0xfe, 0, 0, 0x61, 0, 0, 0, 0x62, 0, 0, 0)],
  ["every byte", Buffer.from(Array.from({ length: 256 }, (_, byte) => byte))],
])("%s is binary", (_, bytes) => {
  expect(decode(bytes)).toBeUndefined();
});

test.each([
  ["a word that the file holds", "cp1252", "// preço em €\n", "preço €"],
  ["new text in a clear encoding", "gbk", "/* 统计仓库里的库存数量 */\n", "温度 20 °C"],
  ["new text in a declared encoding", "cp1251", "# coding: cp1251\n# я\n", "Привет"],
])("writes %s", (_, name, before, added) => {
  const { bytes } = decode(iconv.encode(before, name)).encoding.encode(before + added);
  expect(bytes).toEqual(iconv.encode(before + added, name));
});

test.each([
  ["too unsure", iconv.encode("// 库\n", "gbk"), "20 °C"],
  ["too unsure", iconv.encode("/* 统计仓库里的库存数量 */\n", "gbk"), "😀"],
  ["cannot hold", iconv.encode("// Считает остатки на складе\n", "cp1251"), "café"],
  ["cannot hold", withStray("\ufeffé"), " \ufffd"],
  ["surrogate", Buffer.from("a"), "\ud800"],
])("refuses new text as %s", (reason, bytes, added) => {
  const { text, encoding } = decode(bytes);
  expect(encoding.encode(text + added)).toMatchObject({ code: "encoding", reason: expect.stringContaining(reason) });
});

test("whatever decodes gives the same bytes back, with more text or without", () => {
  const start = fc.constantFrom([], [], [0xff, 0xfe], [0xfe, 0xff], [0xef, 0xbb, 0xbf]);
  const sample = (text, name) => [...iconv.encode(text, name)];
  const rest = fc.array(
    fc.oneof(
      fc.nat(255).map((byte) => [byte]),
      fc.constantFrom(..."\r\r\naé€💰\ufffd\ufeff").map((text) => [...Buffer.from(text)]),
      fc.constantFrom(sample("在庫を数える", "cp932"), [0x87, 0x9a], sample("库存数量😀", "gb18030")),
    ),
  );
  fc.assert(
    fc.property(start, rest, (mark, body) => {
      const bytes = Buffer.from([...mark, ...body.flat()]);
      const decoded = decode(bytes);
      fc.pre(decoded !== undefined);
      expect(decoded.encoding.encode(decoded.text).bytes).toEqual(bytes);
      if (decoded.legacyEncoding) {
        expect(decoded.encoding.encode(`${decoded.text} x`).bytes).toEqual(Buffer.from([...bytes, 0x20, 0x78]));
      }
    }),
    fuzzing(1000),
  );
});
