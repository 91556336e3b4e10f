import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";

/** Where the user's own data goes: `$BOOSTER_HOME`, else the platform's folder for state. It may not exist yet. */
export function userFolder(): string {
  const { BOOSTER_HOME, LOCALAPPDATA, XDG_STATE_HOME = "" } = process.env;
  // A client's config passes variables on with no shell to expand the tilde.
  if (BOOSTER_HOME) return resolve(BOOSTER_HOME.replace(/^~(?=[\\/]|$)/, homedir));
  if (process.platform === "win32") return join(LOCALAPPDATA || join(homedir(), "AppData", "Local"), "booster");
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support", "booster");
  return join(isAbsolute(XDG_STATE_HOME) ? XDG_STATE_HOME : join(homedir(), ".local", "state"), "booster");
}
