import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { description, license, repository, version } from "../../package.json";
import { PROJECT_FOLDER } from "../assets/embed";
import { bundleName, hasBundle, registryEntry } from "./bundle";
import { archiveName, TARGETS } from "./targets";

/** Writes what installs the files in `folder`: sums, install.sh and, for a whole release, the formula and server.json. */
export function writeInstallers(folder: string, targetNames: readonly string[]): void {
  const withSum = (name: string, file: string) => ({ name, file, sum: sha256(readFileSync(join(folder, file))) });
  const archives = targetNames.map((name) => withSum(name, archiveName(name)));
  const bundles = targetNames.filter(hasBundle).map((name) => withSum(name, bundleName(name)));
  writeFileSync(
    join(folder, "SHA256SUMS"),
    [...archives, ...bundles].map(({ file, sum }) => `${sum}  ${file}\n`).join(""),
  );

  const values = { repository, version, license, summary: description.replace(/\.$/, "") };
  writeFileSync(join(folder, "install.sh"), filled("scripts/install.sh", values), { mode: 0o755 });
  if (targetNames.length < TARGETS.length) return;
  const sumValues = Object.fromEntries(archives.map(({ name, sum }) => [name, sum]));
  writeFileSync(join(folder, "booster.rb"), filled("scripts/release/booster.rb", { ...values, ...sumValues }));
  writeFileSync(join(folder, "server.json"), `${JSON.stringify(registryEntry(bundles), null, 2)}\n`);
}

function filled(template: string, values: Record<string, string>): string {
  return readFileSync(join(PROJECT_FOLDER, template), "utf8").replace(/\{\{([\w-]+)\}\}/g, (_, name: string) => {
    const value = values[name];
    if (value === undefined) throw new Error(`${template} asks for ${name}, which has no value`);
    return value;
  });
}

function sha256(bytes: Uint8Array): string {
  return new Bun.CryptoHasher("sha256").update(bytes).digest("hex");
}
