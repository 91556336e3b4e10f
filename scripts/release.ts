// Builds a release into dist/release: bun run release [TARGET...]
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILD_FOLDER, PROJECT_FOLDER } from "./assets/embed";
import { prepareAssets } from "./assets/prepare";
import { compile } from "./compile";
import { packArchive } from "./release/archive";
import { bundleName, hasBundle, packBundle } from "./release/bundle";
import { releaseDocuments } from "./release/documents";
import { writeInstallers } from "./release/installers";
import { fetchRuntime } from "./release/runtimes";
import { archiveName, programName, TARGETS } from "./release/targets";

const MAX_EXECUTABLE_BYTES = 140e6;
const MAX_ARCHIVE_BYTES = 70e6;
const RELEASE_FOLDER = join(PROJECT_FOLDER, "dist", "release");

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !TARGETS.some((target) => target.name === name));
if (unknown !== undefined) {
  console.error(`There is no target ${unknown}. Use ${TARGETS.map(({ name }) => name).join(", ")}, or none for all.`);
  process.exit(2);
}
const targets = TARGETS.filter(({ name }) => asked.length === 0 || asked.includes(name));

await prepareAssets({ requireModel: true });
const documents = await releaseDocuments();
rmSync(RELEASE_FOLDER, { recursive: true, force: true });
mkdirSync(RELEASE_FOLDER, { recursive: true });

for (const target of targets) {
  const path = join(BUILD_FOLDER, "release", programName("booster", target.name));
  compile(path, [`--target=bun-${target.name}`, `--compile-executable-path=${fetchRuntime(target)}`]);
  const executable = readFileSync(path);
  rmSync(path);
  const archive = packArchive(target.name, executable, documents);
  writeFileSync(join(RELEASE_FOLDER, archiveName(target.name)), archive);
  if (hasBundle(target.name)) {
    writeFileSync(join(RELEASE_FOLDER, bundleName(target.name)), packBundle(target.name, executable, documents));
  }
  console.log(`${target.name.padEnd(17)} executable ${megabytes(executable)}, archive ${megabytes(archive)}`);
  if (executable.length > MAX_EXECUTABLE_BYTES || archive.length > MAX_ARCHIVE_BYTES) {
    console.error(
      `That is over the limit of ${MAX_EXECUTABLE_BYTES / 1e6} MB, or ${MAX_ARCHIVE_BYTES / 1e6} MB packed.`,
    );
    process.exit(1);
  }
}

writeInstallers(
  RELEASE_FOLDER,
  targets.map(({ name }) => name),
);
console.log("The release is in dist/release.");

function megabytes(bytes: Uint8Array): string {
  return `${(bytes.length / 1e6).toFixed(1)} MB`;
}
