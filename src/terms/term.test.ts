import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { fuzzing } from "../../test/support/fuzz";
import { identifierTerm, wordsOf } from "./term";

const texts = (text) => wordsOf(text).map((word) => word.text);

test.each([
  ["verifyToken", ["verify", "token", "verifytoken"]],
  ["VERIFY_TOKEN", ["verify", "token", "verifytoken"]],
  ["HTTPServer.getURLs", ["http", "server", "httpserver", "get", "urls", "geturls"]],
  ["__init__ sha256", ["init", "sha", "256", "sha256"]],
  ["404 0xFF 123456789", ["404"]],
  ["café cafe\u0301 CAFÉ", ["cafe", "cafe", "cafe"]],
  ["用户登录", ["用户", "户登", "登录"]],
])("splits %s", (text, expected) => {
  expect(texts(text)).toEqual(expected);
});

test.each([
  "validate validation validators valid",
  "route routes router routing",
  "query queries",
  "log logger logging",
  "class classes",
  "StatusCode status_codes statuscode",
])("%s share a term", (forms) => {
  expect(new Set(forms.split(" ").map(identifierTerm)).size).toBe(1);
});

test.each(["string str", "user use", "status state"])("%s stay apart", (words) => {
  expect(new Set(words.split(" ").map(identifierTerm)).size).toBe(2);
});

test("an identifier yields its term wherever it stands", () => {
  const identifier = fc.stringMatching(/^[_$]{0,2}[a-zA-Zé][\w$é]{0,120}$/);
  fc.assert(
    fc.property(identifier, fc.string(), fc.constantFrom(...".( \n,"), (name, around, separator) => {
      const terms = wordsOf(around + separator + name + separator + around).map(({ term }) => term);
      expect(terms).toContain(identifierTerm(name));
    }),
    fuzzing(500),
  );
});
