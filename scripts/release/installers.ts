import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { description, license, repository, version } from "../../package.json";
import { PROJECT_FOLDER } from "../assets/embed";
import { archiveName, TARGETS } from "./targets";

/** Writes what installs the archives in `folder`: their sums, install.sh and, for a whole release, the formula. */
export function writeInstallers(folder: string, targetNames: readonly string[]): void {
  const sums = targetNames.map((name) => ({ name, sum: sha256(readFileSync(join(folder, archiveName(name)))) }));
  writeFileSync(join(folder, "SHA256SUMS"), sums.map(({ name, sum }) => `${sum}  ${archiveName(name)}\n`).join(""));

  const values = { repository, version, license, summary: description.replace(/\.$/, "") };
  writeFileSync(join(folder, "install.sh"), filled("scripts/install.sh", values), { mode: 0o755 });
  if (targetNames.length < TARGETS.length) return;
  const sumValues = Object.fromEntries(sums.map(({ name, sum }) => [name, sum]));
  writeFileSync(join(folder, "booster.rb"), filled("scripts/release/booster.rb", { ...values, ...sumValues }));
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
