import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ProjectIndex } from "../../src/index/project-index";
import { findUses } from "../../src/references/find-uses";
import { findSubject, openResolver } from "../../src/references/subject";
import { planRename } from "../../src/rename/plan";
import { applySplices } from "../../src/text/splice";
import { scratchFolder } from "./scratch";

export const mapTexts = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text, path)]));
export const unmarked = (files) => mapTexts(files, (text) => text.replace(/[«»‹›]/g, ""));

/** Indexes some files in a scratch folder for the time of one piece of work. */
export async function withSnapshot(files, work) {
  const root = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const index = new ProjectIndex(root);
  try {
    return (await index.read(work)).value;
  } finally {
    await index.close();
  }
}

/** The files with each sure use of a symbol between « and », and each other use that is listed between ‹ and ›. */
export function withUsesMarked(files, symbol) {
  return withSnapshot(files, async (snapshot) => {
    const resolver = await openResolver(snapshot);
    const { name, entities } = findSubject(resolver, symbol);
    if (entities.length === 0) throw new Error(`${symbol} was not found`);
    const { uses } = findUses(resolver, name, entities);
    return mapTexts(files, (text, path) => {
      const own = new Map(uses.filter((use) => use.path === path).map((use) => [use.use.offsetUtf16, use]));
      const splices = [...own.values()].map(({ use: { word, offsetUtf16 }, verdict }) => {
        return {
          startUtf16: offsetUtf16,
          endUtf16: offsetUtf16 + word.length,
          text: verdict === "sure" ? `«${word}»` : `‹${word}›`,
        };
      });
      return applySplices(text, splices);
    });
  });
}

/** The files as a rename would leave them, or why it would not be made. */
export function renamed(files, symbol, newName, unsure) {
  return withSnapshot(files, async (snapshot) => {
    const plan = await planRename(snapshot, { symbol, newName, unsure });
    if (!plan.ok) return `${plan.code}: ${plan.reason}`;
    if (plan.unsure.length > 0 && !unsure)
      return `unsure: ${plan.unsure.map(({ path, line }) => `${path}:${line}`).join(" ")}`;
    return mapTexts(files, (text, path) =>
      applySplices(text, plan.files.find(({ source }) => source.path === path)?.tokens ?? []),
    );
  });
}
