// Compares the token estimate with o200k_base, by file extension, on a sample of the source files in some folders.
// Usage: bun scripts/bench/tokens.ts FOLDER...
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { estimateTokens } from "../../src/text/tokens";

const EXTENSIONS = ["py", "ts", "js", "go", "rs", "java", "c", "h", "hpp", "cs", "rb", "php", "bash", "md"];
const FILES_PER_EXTENSION = 100;
const MIN_FILES = 5;
const MIN_CHARACTERS = 500;
const MAX_CHARACTERS = 40_000;
const GOAL = 0.1;

function sample(paths: readonly string[]): string[] {
  const step = Math.ceil(paths.length / FILES_PER_EXTENSION);
  return paths
    .filter((_, index) => index % step === 0)
    .map((path) => readFileSync(path, "utf8").slice(0, MAX_CHARACTERS))
    .filter((text) => text.length >= MIN_CHARACTERS);
}

const sum = (numbers: readonly number[]) => numbers.reduce((a, b) => a + b, 0);
const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

const folders = process.argv.slice(2);
if (folders.length === 0) throw new Error("Name at least one folder of source code.");
const paths = folders.flatMap((folder) =>
  [...new Bun.Glob("**/*").scanSync(folder)].sort().map((it) => join(folder, it)),
);

const totalErrors: number[] = [];
const fileErrors: number[] = [];
const everything: string[] = [];
for (const extension of EXTENSIONS) {
  const texts = sample(paths.filter((path) => path.endsWith(`.${extension}`)));
  if (texts.length < MIN_FILES) continue;
  const real = texts.map((text) => countTokens(text, { disallowedSpecial: new Set() }));
  const estimated = texts.map(estimateTokens);
  const error = sum(estimated) / sum(real) - 1;
  totalErrors.push(Math.abs(error));
  fileErrors.push(...estimated.map((tokens, index) => Math.abs(tokens / (real[index] ?? 1) - 1)));
  everything.push(...texts);
  console.log(`${extension.padEnd(5)}${String(texts.length).padStart(4)} files  ${percent(error).padStart(6)}`);
}

const started = process.cpuUsage();
everything.forEach(estimateTokens);
const megabytesPerSecond = sum(everything.map((text) => text.length)) / process.cpuUsage(started).user;
const worst = Math.max(...totalErrors);
const within = fileErrors.filter((error) => error <= GOAL).length / fileErrors.length;
console.log(
  `worst language ${percent(worst)} (goal ${percent(GOAL)}); ${percent(within)} of ${fileErrors.length} files ` +
    `within the goal; ${Math.round(megabytesPerSecond)} MB/s`,
);
process.exit(worst <= GOAL ? 0 : 1);
