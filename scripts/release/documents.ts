import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_FOLDER } from "../assets/embed";
import { NOTICES_FILE, thirdPartyNotices } from "./notices";

/** What every archive holds beside the executable: the licences, and the manual for use offline. */
export async function releaseDocuments(): Promise<Record<string, Uint8Array>> {
  const found = ["LICENSE", "README.md", "docs/*.md"].flatMap((glob) => [
    ...new Bun.Glob(glob).scanSync(PROJECT_FOLDER),
  ]);
  const files = found.sort().map((file) => [file.replaceAll("\\", "/"), readFileSync(join(PROJECT_FOLDER, file))]);
  return { ...Object.fromEntries(files), [NOTICES_FILE]: Buffer.from(await thirdPartyNotices()) };
}
