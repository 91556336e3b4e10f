import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { fuzzing } from "../../test/support/fuzz";
import { decode, encode } from "./encoding";

test.each([
  ["utf8", Buffer.from("é\r\n"), "é\r\n"],
  ["utf8-bom", Buffer.from("\ufeffé"), "é"],
  ["utf16le", Buffer.from("\ufeffé", "utf16le"), "é"],
  ["utf16be", Buffer.from("\ufeffé", "utf16le").swap16(), "é"],
  ["latin1", Buffer.from("é", "latin1"), "é"],
  ["utf8 with stray bytes", Buffer.concat([Buffer.from("é😀"), Buffer.of(0xfc)]), "é😀\udcfc"],
  ["utf8 with CR", Buffer.from("a\rb\r"), "a\nb\n"],
  ["utf8", Buffer.from('x = "a\rb"'), 'x = "a\rb"'],
])("reads %s", (encoding, bytes, text) => {
  expect(decode(bytes)).toEqual({ text, encoding });
});

test("whatever decodes gives the same bytes back", () => {
  const start = fc.constantFrom([], [0xff, 0xfe], [0xfe, 0xff], [0xef, 0xbb, 0xbf]);
  const rest = fc.array(
    fc.oneof(
      fc.nat(255).map((byte) => [byte]),
      fc.constantFrom(..."\r\r\naé€💰").map((text) => [...Buffer.from(text)]),
    ),
  );
  fc.assert(
    fc.property(start, rest, (mark, body) => {
      const bytes = Buffer.from([...mark, ...body.flat()]);
      const decoded = decode(bytes);
      fc.pre(decoded !== undefined);
      expect(encode(decoded)).toEqual(bytes);
    }),
    fuzzing(1000),
  );
});
