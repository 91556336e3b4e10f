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
  ["GBK that passes for UTF-8", "gbk", "# coding: gbk\n# 状态\n", "成功"],
  ["GBK that nearly passes for UTF-8", "gbk", "# coding: gbk\n# 状态状态状态成\n", "功"],
  ["as an ASCII script declares", "cp1251", "#!/bin/python\r\n# -*- coding: cp1251 -*-\r\n", "Привет"],
  ["as ASCII XML declares", "cp932", '<?xml version="1.0" encoding="Shift_JIS"?>\n', "在庫"],
  ["as an ASCII page declares", "latin1", '<!-- <meta charset="gbk"> -->\n<meta charset=ISO-8859-1>', "é"],
  ["as an ASCII style sheet declares", "koi8-r", '@charset "KOI8-R";\n', "я"],
  ["as the new text declares", "cp1251", "", "# coding: cp1251\n# я"],
  ["all that a declared superset holds", "gb18030", "# coding: gb18030\n# 成功\n", "€"],
  ["UTF-8 after a mark, whatever is declared", "utf8", "\ufeff# coding: gbk\n", "é"],
  ["UTF-8 where code only quotes a declaration", "utf8", 'x = `<meta charset="gbk">`\n\n# coding: gbk\n', "é"],
  ["UTF-8 under a heading", "utf8", "# Encoding: GBK\n", "é"],
])("writes %s", (_, name, before, added) => {
  const { text, encoding } = decode(iconv.encode(before, name));
  const { bytes } = encoding.encode(text + added);
  expect(text).toBe(before.replace("\ufeff", ""));
  expect(bytes).toEqual(iconv.encode(before + added, name));
});

test.each([
  ["too unsure", iconv.encode("// 库\n", "gbk"), "20 °C"],
  ["too unsure", iconv.encode("/* 统计仓库里的库存数量 */\n", "gbk"), "😀"],
  ["cannot hold", iconv.encode("// Считает остатки на складе\n", "cp1251"), "café"],
  ["cannot hold", withStray("\ufeffé"), " \ufffd"],
  ["too unsure", iconv.encode("/* 统计仓库里的库存数量 */\n", "gbk"), "€"],
  ["is guessed to be", iconv.encode('a = "Ошибка"\n', "cp1251"), "Готово"],
  ["declares gbk but reads as UTF-8", Buffer.from("# coding: gbk\n# 状态\n"), "成功"],
  ["declares latin-1 but reads as UTF-8", Buffer.from("# coding: latin-1\n# é\n"), "ü"],
  ["declares gbk, which cannot", iconv.encode("# coding: gbk\n# 成功\n", "gbk"), "€"],
  ...Object.entries({
    gbk: "ǹ",
    gb2312: "們",
    shift_jis: "①",
    "euc-jp": "①",
    "euc-kr": "똠",
    big5: "€",
    ascii: "é",
    "iso-2022-jp": "あ",
  }).map(([name, added]) => [`declares ${name}, which cannot`, Buffer.from(`# coding: ${name}\n`), added]),
  ["surrogate", Buffer.from("a"), "\ud800"],
])("refuses new text as %s", (reason, bytes, added) => {
  const { text, encoding } = decode(bytes);
  expect(encoding.encode(text + added)).toMatchObject({ code: "encoding", reason: expect.stringContaining(reason) });
});

test.each(["", "# é\n"])("an edit that declares UTF-8 is written in it (%j)", (rest) => {
  const after = `# coding: utf-8\n${rest}# я\n`;
  expect(decode(Buffer.from(`# coding: cp1251\n${rest}`)).encoding.encode(after).bytes).toEqual(Buffer.from(after));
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
