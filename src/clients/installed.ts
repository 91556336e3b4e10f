import { existsSync } from "node:fs";
import { CLIENT_IDS, type ClientId } from "./ids";
import { startsOurServer } from "./launch";
import { PendingFiles } from "./pending-files";
import { configuredLaunch, targetOf } from "./target";

export interface InstalledClient {
  client: ClientId;
  connected: boolean;
}

/** The clients whose program is on PATH, or whose own config exists. None is started. */
export function installedClients(root: string): InstalledClient[] {
  const files = new PendingFiles(root);
  return CLIENT_IDS.flatMap((id) => {
    const user = targetOf(id, "user");
    const { program } = user.client;
    if (!(program && Bun.which(program)) && !user.files.config.some(existsSync)) return [];
    const connected = [targetOf(id, "project"), user].some((it) => startsOurServer(configuredLaunch(it, files)));
    return [{ client: id, connected }];
  });
}
