// What the fitted ranking knows of a file: how the query's terms lie in it and in its path, beside the other contenders.

import { posix } from "node:path";
import type { Text } from "../index/snapshot";
import { extensionOf, fileTypeOf } from "../languages/classify";
import type { Term } from "../terms/term";
import { isExamplePath, isTestPath } from "../workspace/path-roles";
import type { Evidence } from "./evidence";
import { matchFeatures } from "./match-features";
import { chancesOf, type Features } from "./network";
import { PathTable } from "./path-table";
import { likenessOfSubjects, pathWords, subjectOfPath } from "./path-terms";
import type { Query } from "./query";
import type { Finalist } from "./shortlist";

/** These also count as a share of the most that any file of working code has. */
const RELATIVE = ["file", "best", "held", "concentration", "density", "meaning", "filename", "bestName", "identifiers"];

export function fileFeatures(evidence: Evidence, files: readonly Finalist[]): Features[] {
  const { snapshot, query, keywords, meaning, locations } = evidence;
  const matches = matchFeatures(keywords.terms, files);
  const chances = chancesOf(files.map(({ estimate }) => estimate / 2));
  const folderChances = new Map<string, number>();
  for (const [at, { path }] of files.entries()) {
    folderChances.set(posix.dirname(path), (folderChances.get(posix.dirname(path)) ?? 0) + (chances[at] ?? 0));
  }
  const bestFile = Math.max(1e-6, ...files.map(({ text }) => keywords.file[text.number] ?? 0));
  const tests = files.filter(({ path }) => isTestPath(path));
  const vouching = tests.map(({ path, text }) => ({
    subject: subjectOfPath(path),
    score: ((keywords.file[text.number] ?? 0) / bestFile) ** 2,
  }));
  const ofPath = pathFeatures(evidence);
  const ofQuery = { ...queryFeatures(query), ...evidence.askedRoles };
  const all = files.map((file, at): Features => {
    const { path, text, estimate } = file;
    const { number, content } = text;
    const [isTest, type, subject] = [tests.includes(file), fileTypeOf(path), subjectOfPath(path)];
    return {
      estimate: (estimate - (files[0]?.estimate ?? 0)) / 4,
      file: 3 * (keywords.file[number] ?? 0),
      best: 3 * (keywords.best[number] ?? 0),
      ...matches[at],
      definition: Math.max(0, ...scoresIn(evidence.definitions, text)),
      definitions: Math.log1p(scoresIn(evidence.definitions, text).reduce((a, b) => a + b, 0)),
      message: Math.max(0, ...scoresIn(evidence.messages, text)),
      location: Math.max(0, ...(locations.get(path) ?? []).map(({ weight }) => weight)),
      meaning: 3 * (meaning?.texts[number] ?? 0),
      ...ofPath(file, subject),
      byTest: isTest
        ? 0
        : 2 * Math.max(0, ...vouching.map((test) => test.score * likenessOfSubjects(subject, test.subject))),
      folderChance: (folderChances.get(posix.dirname(path)) ?? 0) - (chances[at] ?? 0),
      role: file.role,
      isTest: +isTest,
      isExample: +isExamplePath(path),
      isCode: +(type?.content === "code"),
      isProse: +(type?.content === "prose"),
      extensionShare: PathTable.of(snapshot).shareOfExtension(extensionOf(path)),
      size: Math.log(1 + content.wordTotal) / 2 - 3.5,
      symbols: Math.log(1 + content.symbolCount) / 2 - 1.5,
      ...ofQuery,
    };
  });
  const working = all.filter(({ isTest, isCode }) => isCode && !isTest);
  for (const name of RELATIVE) {
    const most = working.reduce((most, features) => Math.max(most, features[name] ?? 0), 1e-6);
    for (const features of all) features[`${name}OfMost`] = Math.min(1.5, (features[name] ?? 0) / most);
  }
  return all;
}

/** The same for every file. They let the hidden layer weigh the others by the kind of task. */
function queryFeatures({ form, terms, prefix, names, words, isChange }: Query): Features {
  return {
    isReport: +(form === "report"),
    queryLength: Math.log(1 + terms.length) - 2,
    hasPrefix: +(prefix.length > 0),
    hasNames: +names.some(({ weight }) => weight >= 0.5),
    isQuestion: +/^(?:how|what|where|why|which|when)$/.test(words[0]?.text ?? ""),
    isChange: +isChange,
  };
}

function pathFeatures({ query: { prefix, words }, keywords: { terms } }: Evidence) {
  const spelling = ` ${words.map(({ text }) => text).join(" ")} `;
  const spelt = (name: readonly { text: string }[]) => {
    const run = name.map(({ text }) => text).join(" ");
    return run.length > 1 && spelling.includes(` ${run} `) ? Math.log(1 + name.length) : 0;
  };
  return ({ path, filename, folder }: Finalist, subject: ReadonlySet<Term>): Features => {
    const { name, folders, all } = pathWords(path);
    return {
      filename: 2 * filename,
      folder: 3 * folder,
      inPath: 3 * terms.reduce((sum, { term, share }) => sum + (all.has(term) ? share : 0), 0),
      nameSpelt: spelt(name),
      folderSpelt: spelt(folders.at(-1) ?? []),
      subjectAsked: terms.filter(({ term }) => subject.has(term)).length / (subject.size || 1),
      subjectLength: Math.log(1 + subject.size),
      prefixInPath: prefix.filter((term) => all.has(term)).length / (prefix.length || 1),
      prefixInSubject: prefix.filter((term) => subject.has(term)).length / (subject.size || 1),
      depth: Math.log(1 + folders.length),
    };
  };
}

function scoresIn(scores: ReadonlyMap<number, number>, { first, content }: Text): number[] {
  const own = [];
  for (const [document, score] of scores)
    if (document >= first && document < first + content.documentCount) own.push(score);
  return own;
}
