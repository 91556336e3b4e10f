/**
 * find_references beside each language's own server, on sampled definitions of real packages.
 * Arguments narrow it to some languages or packages, or add a folder as `LANGUAGE=FOLDER`. `--verbose` lists each disagreement.
 * `SAMPLE` sets how many definitions of each package are judged.
 */
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Snapshot } from "../../src/index/snapshot";
import { prepareAssets } from "../assets/prepare";
import { withIndexedCopy } from "./support/indexed-copy";
import { BENCH_CACHE, fetchPackage, type Registry } from "./support/packages";
import { SERVERS } from "./support/server-setups";
import { type Truth, trueReferences } from "./support/true-references";

await prepareAssets();
const { findSubject, openResolver } = await import("../../src/references/subject");
const { findUses } = await import("../../src/references/find-uses");
const { idOf } = await import("../../src/semantics/meaning");
const { scanFor } = await import("../../src/references/scan");

const GOALS = { precision: 0.98, completeness: 0.9 };
const SAMPLE = Number(process.env.SAMPLE ?? 150);
const NO_LIMITS = { maxFiles: Infinity, maxParsedCharacters: Infinity };

const PACKAGES: [language: string, Registry, name: string, version: string, folder: string][] = [
  ["typescript", "npm", "rxjs", "7.8.1", "src/internal"],
  ["typescript", "npm", "zod", "4.3.6", "src/v4"],
  ["typescript", "npm", "@trpc/server", "11.16.0", "src"],
  ["python", "conda-forge", "flask", "3.1.3", "site-packages"],
  ["python", "conda-forge", "aiohttp", "3.13.5=pyhf64b827_0", "site-packages"],
  ["python", "conda-forge", "httpx", "0.28.1", "site-packages"],
  ["go", "debian", "golang-github-spf13-cobra-dev", "1.6.1-1", "usr/share/gocode/src/github.com/spf13/cobra"],
  ["go", "debian", "golang-github-gin-gonic-gin-dev", "1.8.1-1", "usr/share/gocode/src/github.com/gin-gonic/gin"],
  ["java", "npm", "cordova-android", "12.0.1", "framework/src"],
  ["rust", "debian", "librust-regex-syntax-dev", "0.6.27-1", "usr/share/cargo/registry/regex-syntax-0.6.27"],
  ["rust", "debian", "librust-serde-json-dev", "1.0.87-1", "usr/share/cargo/registry/serde_json-1.0.87"],
];

const isVerbose = process.argv.includes("--verbose");
const wanted = process.argv.slice(2).filter((argument) => !argument.startsWith("--"));
const corpora = [
  ...PACKAGES.filter(
    ([language, , name]) => wanted.length === 0 || wanted.includes(language) || wanted.includes(name),
  ).map(([language, registry, name, version, folder]) => ({
    language,
    name,
    source: join(fetchPackage(registry, name, version), folder),
  })),
  ...wanted.flatMap((argument) => {
    const [language = "", source] = argument.split("=");
    return source === undefined ? [] : { language, name: basename(source), source };
  }),
];

/** The servers are slow, so their answers are kept beside the copy that they ran on. */
async function judgedCopy(language: string, source: string): Promise<{ root: string; truths: Truth[] }> {
  const home = join(BENCH_CACHE, "references", `${language}-${SAMPLE}-${Bun.hash(source)}`);
  const [root, file] = [join(home, "project"), join(home, "truths.json")];
  if (!existsSync(file)) {
    const setup = SERVERS[language]?.();
    if (!setup) throw new Error(`no server judges ${language}`);
    mkdirSync(home, { recursive: true });
    cpSync(source, root, { recursive: true, dereference: true });
    setup.prepare?.(root);
    writeFileSync(file, JSON.stringify(await trueReferences(root, setup, SAMPLE)));
  }
  return { root, truths: JSON.parse(readFileSync(file, "utf8")) };
}

const lineOf = (place: string) => place.replace(/:\d+$/, "");

async function measure(snapshot: Snapshot, truths: readonly Truth[]) {
  const totals = { real: 0, surelyFound: 0, missing: 0, sure: 0, wrong: 0, unjudged: 0, unsure: 0 };
  for (const { name, qualified, place, definitions, fieldReferences } of truths) {
    const resolver = await openResolver(snapshot);
    const onLine = findSubject(resolver, lineOf(place));
    const subject = onLine.name === name ? onLine : findSubject(resolver, `${place.split(":")[0]}:${qualified}`);
    const placeOf = (path: string, offset: number) => {
      const page = resolver.catalog.source(path)?.page;
      return `${path}:${page?.lineOf(offset)}:${offset - (page?.startOf(page.lineOf(offset)) ?? 0)}`;
    };
    const { uses, mentions } = findUses(resolver, name, subject.entities, NO_LIMITS);
    const own = new Set([lineOf(place), ...subject.sites.map(({ path, symbol }) => `${path}:${symbol.line}`)]);
    const { declarations, occurrences } = scanFor(resolver, name, subject.entities, NO_LIMITS);
    // A server leads from `new Cart()` to a constructor, which names its class.
    for (const { source, use, meaning } of occurrences) {
      const namesSubject = meaning.referents.some(({ entity }) => subject.entities.map(idOf).includes(idOf(entity)));
      if (use.role === "declaration" && use.reference.space === "type" && namesSubject)
        own.add(lineOf(placeOf(source.path, use.offsetUtf16)));
    }
    // A setter's parameter may bear its name, on the same line.
    const namesakes = new Set(
      declarations.flatMap(({ kind, scope, offsetUtf16 }) =>
        kind === "parameter" ? placeOf(scope.facts.path, offsetUtf16) : [],
      ),
    );
    const isOwn = (at: string) =>
      at === place || (own.has(lineOf(at)) && !(lineOf(at) === lineOf(place) && namesakes.has(at)));
    const leadsHere = (at: string) => definitions[at]?.some(isOwn);
    // The servers also resolve declarations, and links in comments. Neither is a use.
    const declared = new Set([
      ...declarations
        .filter(({ kind, scope }) => kind !== "import" && scope.kind !== "object")
        .map(({ scope, offsetUtf16 }) => placeOf(scope.facts.path, offsetUtf16)),
      ...occurrences
        .filter(({ use }) => use.role === "declaration")
        .map(({ source, use }) => placeOf(source.path, use.offsetUtf16)),
    ]);
    const [comments, otherMentions] = [true, false].map(
      (isComment) =>
        new Set(
          mentions.filter(({ kind }) => (kind === "comment") === isComment).map(({ path, line }) => `${path}:${line}`),
        ),
    );
    const verdicts = new Map(
      uses
        .toSorted((a, b) => +(a.verdict === "sure") - +(b.verdict === "sure"))
        .map(({ path, use, verdict }) => [placeOf(path, use.offsetUtf16), verdict]),
    );
    const real = Object.keys(definitions).filter(
      (at) => leadsHere(at) && at !== place && (verdicts.has(at) || !(declared.has(at) || comments?.has(lineOf(at)))),
    );
    const sure = [...verdicts].flatMap(([at, verdict]) => (verdict === "sure" ? at : []));
    const listedLines = new Set([...verdicts.keys()].map(lineOf));
    const faults = {
      missing: real.filter((at) => !listedLines.has(lineOf(at)) && !otherMentions?.has(lineOf(at))),
      "not sure": real.filter((at) => verdicts.get(at) !== "sure"),
      wrong: sure.filter((at) => leadsHere(at) === false && !fieldReferences.includes(at)),
      noise: [...verdicts].flatMap(([at, verdict]) => (verdict === "unsure" && leadsHere(at) === false ? at : [])),
    };
    totals.real += real.length;
    totals.surelyFound += real.length - faults["not sure"].length;
    totals.missing += faults.missing.length;
    totals.sure += sure.filter((at) => at in definitions).length;
    totals.unjudged += sure.filter((at) => !(at in definitions)).length;
    totals.wrong += faults.wrong.length;
    totals.unsure += faults.noise.length;
    for (const [fault, places] of Object.entries(faults).filter(([, places]) => isVerbose && places.length > 0)) {
      const [path = "", line] = places[0]?.split(":") ?? [];
      const text = resolver.catalog.source(path)?.page.line(Number(line)).trim().slice(0, 110);
      console.log(
        `  ${fault} ${places.length}: ${qualified}${subject.entities.length === 0 ? " (not found)" : ""} ${lineOf(place)} <- ${places[0]} ${text}`,
      );
    }
  }
  return totals;
}

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const figures: string[] = [];
for (const [language, group] of Map.groupBy(corpora, ({ language }) => language)) {
  const all = { real: 0, surelyFound: 0, missing: 0, sure: 0, wrong: 0 };
  for (const { name, source } of group) {
    const { root, truths } = await judgedCopy(language, source);
    const totals = await withIndexedCopy(root, (snapshot) => measure(snapshot, truths));
    const { real, surelyFound, missing, sure, wrong, unjudged, unsure } = totals;
    console.log(
      `${name}: ${real} uses, ${percent(surelyFound / real)} sure, ${missing} missing; ${percent(1 - wrong / sure)} of the sure are right, ${unjudged} not judged; ${unsure} unsure are of something else`,
    );
    for (const key of ["real", "surelyFound", "missing", "sure", "wrong"] as const) all[key] += totals[key];
  }
  const [precision, completeness] = [1 - all.wrong / all.sure, all.surelyFound / all.real];
  figures.push(`${language} ${percent(precision)} precise, ${percent(completeness)} complete, ${all.missing} missing`);
  if (!(precision >= GOALS.precision && completeness >= GOALS.completeness && all.missing === 0)) process.exitCode = 1;
}
console.log(`Sure uses (goals ${percent(GOALS.precision)}, ${percent(GOALS.completeness)}, 0): ${figures.join("; ")}`);
