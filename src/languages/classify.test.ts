import { expect, test } from "bun:test";
import { classify, fileTypeOf, languageNamed } from "./classify";

test.each([
  ["src/App.TSX", "", "tsx"],
  ["lib/Rakefile", "", "ruby"],
  ["bin/deploy", "#!/bin/sh\r\n", "bash"],
  ["bin/deploy", "#!/usr/bin/env -S PYTHONPATH=. python3.12 -u\n", "python"],
  ["bin/deploy", "#! /usr/bin/env node\n", "javascript"],
  ["bin/deploy", "#!/usr/bin/tclsh\n", undefined],
  ["cart.h", "struct cart { int class; };\n", "c"],
  ["cart.h", "#include <stdio.h>\nnamespace shop {\n}\n", "cpp"],
  ["v1.py/notes", "text\n", undefined],
  ["App.vue", '<script lang="ts"></script>', "typescript"],
])("%s holding %j is %s", (path, text, id) => {
  expect(classify(path, text).code?.language.id).toBe(id);
});

test("languages answer to their common names", () => {
  const names = ["JS", "py", "C++", "c#", "golang", "shell", "c", ".rs", "cobol"];
  const ids = ["javascript", "python", "cpp", "csharp", "go", "bash", "c", "rust", undefined];
  expect(names.map((name) => languageNamed(name)?.id)).toEqual(ids);
});

test.each([
  ["Track.C", "", "cpp"],
  ["Player.h", "@interface Player : NSObject\n", "objc"],
  ["Player.m", "#import <Player.h>\n", "objc"],
  ["fit.m", "function y = fit(x)\n", "matlab"],
  ["Dockerfile.prod", "", "dockerfile"],
  ["dockerfile.go", "", "go"],
  ["shop.module", "<?php\n", "php"],
  ["macros.inc", "%macro twice 1\n", undefined],
  ["web/package-lock.json", "{}", "json-bulk"],
  ["Gemfile.lock", "", "bulk"],
  ["Gemfile.next", "", "ruby"],
])("the type of %s holding %j is %s", (path, text, id) => {
  expect(fileTypeOf(path, text)?.id).toBe(id);
});
