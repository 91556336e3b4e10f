import { expect, test } from "bun:test";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PROJECT_FOLDER } from "../scripts/assets/embed";
import { REFERENCE_FILE, renderReference } from "../scripts/reference";
import { COMMANDS } from "../src/cli/catalog";
import { parseCall } from "../src/cli/parse-call";

const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");
const pages = ["README.md", ...new Bun.Glob("docs/*.md").scanSync(PROJECT_FOLDER)].map((page) =>
  join(PROJECT_FOLDER, page),
);

test("the reference is what the definitions give; `bun scripts/reference.ts` renews it", async () => {
  expect(read(REFERENCE_FILE)).toBe(await renderReference());
});

test("the README lists every page", () => {
  const [readme, ...manual] = pages;
  expect(manual.filter((page) => !read(readme).includes(`(docs/${page.split(/[/\\]/).at(-1)})`))).toEqual([]);
});

test("every link and every script that a page names is there", () => {
  const anchors = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = pages.flatMap((page) => [
    ...[...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return existsSync(target) && (!anchor || anchors(target).includes(anchor)) ? [] : `${page}: ${link}`;
    }),
    ...(read(page).match(/\bscripts\/[\w/-]+\.\w+/g) ?? []).filter(
      (script) => !existsSync(join(PROJECT_FOLDER, script)),
    ),
  ]);
  expect(broken).toEqual([]);
});

test("every command in a code block is a right call", async () => {
  const lines = pages.flatMap((page) =>
    [...read(page).matchAll(/^```(?:sh|console)\n(.*?)^```/gms)].flatMap(([, block]) => block.split("\n")),
  );
  const calls = lines.flatMap((line) => /(?:^|^\$ |\| )booster ((?:"[^"]*"|'[^']*'|[^"'#|<>])*)/.exec(line)?.[1] ?? []);
  expect(calls.length).toBeGreaterThan(20);
  for (const call of calls) {
    const [name, ...words] = call.match(/"[^"]*"|'[^']*'|\S+/g).map((word) => word.replace(/^(["'])(.*)\1$/, "$2"));
    if (!name.startsWith("--"))
      expect([call, parseCall(name, await COMMANDS[name](), words).reason]).toEqual([call, undefined]);
  }
});
