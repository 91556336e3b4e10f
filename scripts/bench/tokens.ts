// Compares the token estimate with o200k_base, by file extension, on a sample of source files: those in the given
// folders, else those of pinned packages. Only for Java was the estimate fitted to the same project.
// Usage: bun scripts/bench/tokens.ts [FOLDER...]
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { estimateTokens } from "../../src/text/tokens";
import { fetchPackage, type Registry } from "./support/packages";

const PACKAGES: [Registry, string, string][] = [
  ["conda-forge", "httpx", "0.28.1"],
  ["conda-forge", "bats-core", "1.13.0"],
  ["conda-forge", "fmt", "12.1.0"],
  ["conda-forge", "nlohmann_json", "3.12.0"],
  ["debian", "golang-github-go-chi-chi-dev", "5.0.7-1"],
  ["debian", "golang-github-spf13-cobra-dev", "1.6.1-1"],
  ["debian", "librust-serde-dev", "1.0.152-2"],
  ["debian", "php-guzzlehttp-guzzle", "7.4.5-1"],
  ["debian", "ruby-railties", "2:6.1.7.10+dfsg-1~deb12u2"],
  ["npm", "@trpc/server", "11.16.0"],
  ["npm", "express", "5.2.1"],
  ["npm", "rxjs", "7.8.1"],
  ["npm", "cordova-android", "10.1.2"],
];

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

const given = process.argv.slice(2);
const folders = given.length > 0 ? given : PACKAGES.map((pin) => fetchPackage(...pin));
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
