/** The time to outline real packages, beside the time that tree-sitter takes merely to parse them. */
import { readFileSync } from "node:fs";
import { prepareAssets } from "../assets/prepare";
import { fetchPackage, type Registry } from "./support/packages";

await prepareAssets();
const { classify } = await import("../../src/languages/classify");
const { outline } = await import("../../src/syntax/outline");
const { loadParser } = await import("../../src/syntax/parser");

const CORPORA: [Registry, string, string, string][] = [
  ["conda-forge", "django", "5.2", "site-packages/django/**/*.py"],
  ["conda-forge", "go", "1.22.12", "go/src/net/**/*.go"],
  ["npm", "zod", "4.3.6", "src/**/*.ts"],
  ["debian", "librust-tokio-dev", "1.24.2-1", "**/*.rs"],
  ["debian", "libabsl-dev", "20220623.1-1+deb12u2", "**/*.h"],
];

async function parseOnly(path: string, text: string): Promise<void> {
  const language = classify(path, text).code?.language;
  if (language) (await loadParser(language))(text)?.delete();
}

/** The thread's processor time for a second pass, when the code is compiled. */
async function warmMs(files: [string, string][], work: (path: string, text: string) => Promise<unknown>) {
  for (const [path, text] of files) await work(path, text);
  const before = process.threadCpuUsage();
  for (const [path, text] of files) await work(path, text);
  const { user, system } = process.threadCpuUsage(before);
  return Math.round((user + system) / 1000);
}

const figures: string[] = [];
for (const [registry, name, version, pattern] of CORPORA) {
  const paths = [...new Bun.Glob(pattern).scanSync({ cwd: fetchPackage(registry, name, version), absolute: true })];
  const files = paths.map((path): [string, string] => [path, readFileSync(path, "utf8")]);
  const megabytes = files.reduce((sum, [, text]) => sum + text.length, 0) / 1e6;
  const [outlineMs, parseMs] = [await warmMs(files, outline), await warmMs(files, parseOnly)];
  figures.push(`${name} ${megabytes.toFixed(1)} MB ${outlineMs} ms against ${parseMs} ms`);
}
console.log(`Outline against a bare parse: ${figures.join(", ")}`);
