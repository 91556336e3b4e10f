// Measures reading and writing files in legacy encodings: bun scripts/bench/encodings.ts
// Each file is C source whose comments and strings are Django's translations, and each edit adds one more.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { decode } from "../../src/text/encoding";
import { fetchPackage } from "./support/packages";

const ENCODINGS_BY_LOCALE = {
  ja: ["cp932", "euc-jp"],
  zh_Hans: ["gbk"],
  zh_Hant: ["big5"],
  ko: ["euc-kr"],
  ru: ["cp1251", "koi8-r", "cp866"],
  pl: ["cp1250", "iso-8859-2"],
  cs: ["cp1250"],
  tr: ["cp1254"],
  el: ["cp1253"],
  he: ["cp1255"],
  th: ["cp874"],
  ...Object.fromEntries(["de", "fr", "pt_BR", "es", "sv"].map((locale) => [locale, ["cp1252"]])),
};
const FILES_PER_ENCODING = 50;
const locales = join(fetchPackage("conda-forge", "django", "5.2"), "site-packages/django/conf/locale");

console.log("| Phrases in the file | Files | Read right | Written right | Refused | Written wrong |");
for (const size of [1, 3, 20]) {
  const tally = { files: 0, read: 0, right: 0, refused: 0, wrong: 0 };
  for (const [locale, encodings] of Object.entries(ENCODINGS_BY_LOCALE)) {
    const catalog = readFileSync(join(locales, locale, "LC_MESSAGES/django.po"), "utf8");
    const all = [...catalog.matchAll(/^msgstr "(.*\P{ASCII}.*)"$/gmu)].map(([, phrase = ""]) => phrase);
    for (const encoding of encodings) {
      const phrases = all.filter((phrase) => iconv.decode(iconv.encode(phrase, encoding), encoding) === phrase);
      for (let file = 0; file < FILES_PER_ENCODING; file++) {
        const [added = "", ...lines] = Array.from({ length: size + 1 }, (_, line) => {
          const phrase = phrases[(file * 131 + line * 17) % phrases.length];
          return line % 2 ? `/* ${phrase} */\n` : `puts("${phrase}");\n`;
        });
        const decoded = decode(iconv.encode(lines.join(""), encoding));
        if (!decoded?.legacyEncoding) continue;
        const written = decoded.encoding.encode(decoded.text + added);
        const expected = iconv.encode(lines.join("") + added, encoding);
        tally.files++;
        tally.read += +(decoded.text === lines.join(""));
        tally[!written.ok ? "refused" : expected.equals(written.bytes) ? "right" : "wrong"]++;
      }
    }
  }
  console.log(`| ${[size, ...Object.values(tally)].join(" | ")} |`);
}
