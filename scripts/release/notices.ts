import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES } from "../../src/languages/registry";
import { PROJECT_FOLDER } from "../assets/embed";
import { ENTRY_POINTS } from "../compile";

export const NOTICES_FILE = "THIRD-PARTY-NOTICES.txt";

const RULE = "=".repeat(80);
const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** Bun's own account of what it links, and a copy of the licence that docs/third-party.md names but does not hold. */
const OTHER_TEXTS = {
  "Bun, and the libraries that it links": "node_modules/bun-types/docs/project/license.mdx",
  "Apache License 2.0": "node_modules/typescript/LICENSE",
};

/** The notices for all that the executable embeds. The assets must have been prepared. */
export async function thirdPartyNotices(): Promise<string> {
  const others = Object.entries(OTHER_TEXTS).map(([title, file]) => section(title, read(file)));
  return [read("docs/third-party.md"), ...(await embeddedPackages()).map(packageSection), ...others].join("\n");
}

/** The folders of the packages that the bundler really takes code from, and of those that hold a grammar. */
async function embeddedPackages(): Promise<string[]> {
  const entrypoints = ENTRY_POINTS.map((entry) => join(PROJECT_FOLDER, entry));
  const { metafile } = await Bun.build({ entrypoints, target: "bun", metafile: true });
  const code = Object.keys(metafile?.inputs ?? {}).map((file) => file.replaceAll("\\", "/"));
  const grammars = LANGUAGES.map(({ grammar }) => `node_modules/${grammar}`);
  const folders = [...code, ...grammars].flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []);
  return [...new Set(folders.map((folder) => folder.slice(folder.indexOf("node_modules/"))))].sort();
}

function packageSection(folder: string): string {
  const { name, version, license } = JSON.parse(read(join(folder, "package.json")));
  const files = readdirSync(join(PROJECT_FOLDER, folder)).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is embedded, but ships no licence file`);
  const texts = files.sort().map((file) => read(join(folder, file)));
  return section(`${name} ${version} (${license})`, texts.join("\n"));
}

function section(title: string, text: string): string {
  return `${RULE}\n${title}\n${RULE}\n\n${text.trim()}\n`;
}

function read(file: string): string {
  return readFileSync(join(PROJECT_FOLDER, file), "utf8");
}
