import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { contentHash } from "../base/hash";
import { errorCode } from "../workspace/system-error";
import { userFolder } from "../workspace/user-folder";

const SESSION_LIFE_MS = 7 * 24 * 3_600_000;

/** True only the first time that a session asks about a file, however many ask at once. Throws if it cannot tell. */
export function claimFirstRead(session: string, absolutePath: string): boolean {
  const sessions = join(userFolder(), "hook");
  const folder = join(sessions, contentHash(Buffer.from(session)));
  const isNewSession = mkdirSync(folder, { recursive: true, mode: 0o700 }) !== undefined;
  if (isNewSession) forgetOldSessions(sessions);
  try {
    writeFileSync(join(folder, contentHash(Buffer.from(absolutePath))), "", { flag: "wx" });
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    throw error;
  }
}

function forgetOldSessions(sessions: string): void {
  for (const name of readdirSync(sessions).filter((name) => /^[0-9a-f]{16}$/.test(name))) {
    const usedMs = statSync(join(sessions, name), { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - usedMs > SESSION_LIFE_MS) rmSync(join(sessions, name), { recursive: true, force: true });
  }
}
