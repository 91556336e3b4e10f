import { fileURLToPath } from "node:url";
import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { Result } from "../base/refusal";
import { findRoot } from "../workspace/root";

const ROOTS_TIMEOUT_MS = 5000;

/** The root around the first folder that the client says it has open, if it says so. */
export async function askClientForRoot(server: Server): Promise<Result<{ root: string }> | undefined> {
  if (!server.getClientCapabilities()?.roots) return undefined;
  try {
    const { roots } = await server.listRoots(undefined, { timeout: ROOTS_TIMEOUT_MS });
    return roots.map(({ uri }) => findRoot(fileURLToPath(uri))).find((found) => found.ok);
  } catch {
    return undefined;
  }
}
