import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "../../package.json";
import { packArchive } from "../../scripts/release/archive";
import { bundleName, hasBundle, packBundle } from "../../scripts/release/bundle";
import { writeInstallers } from "../../scripts/release/installers";
import { archiveName, TARGETS } from "../../scripts/release/targets";
import { scratchFolder } from "./scratch";

/** A script in an executable's place, which tells its version, and with no argument its target. */
const standIn = (target) => `#!/bin/sh\nif [ "$1" ]; then echo "booster ${version}"; else echo ${target}; fi\n`;

/** A folder that holds a whole release. Targets that `executables` leaves out get a stand-in. */
export function release(executables = {}, documents = {}) {
  const folder = scratchFolder();
  const names = TARGETS.map(({ name }) => name);
  for (const name of names) {
    const archive = packArchive(name, Buffer.from(executables[name] ?? standIn(name)), documents, 1);
    writeFileSync(join(folder, archiveName(name)), archive);
    if (hasBundle(name))
      writeFileSync(join(folder, bundleName(name)), packBundle(name, Buffer.from(standIn(name)), documents, 1));
  }
  writeInstallers(folder, names);
  return folder;
}
