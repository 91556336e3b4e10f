// Claude Code's roots follow the agent into a worktree, but it announces no change. So roots are asked for at each call.
import { realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { RootsListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import * as z from "zod/mini";
import { isFolder } from "../workspace/root";

const ROOTS_TIMEOUT_MS = 5000;

/** In 2026-07-28 a server sends no requests. Given this result, the client repeats its call with its roots. */
export const ROOTS_REQUIRED = { resultType: "input_required", inputRequests: { roots: { method: "roots/list" } } };

const responsesSchema = z.object({ roots: z.object({ roots: z.array(z.object({ uri: z.string() })) }) });

export function rootsInResponses(inputResponses: unknown): string[] {
  return (responsesSchema.safeParse(inputResponses).data?.roots.roots ?? []).map(({ uri }) => uri);
}

/** For the older revisions. A client that fails to answer is not asked again until it announces a change. */
export function rootsAsker(server: Server): () => Promise<string[]> {
  let uris: string[] = [];
  let isAnswering = true;
  server.setNotificationHandler(RootsListChangedNotificationSchema, () => {
    isAnswering = true;
  });
  return async () => {
    if (!isAnswering || !server.getClientCapabilities()?.roots) return uris;
    try {
      uris = (await server.listRoots(undefined, { timeout: ROOTS_TIMEOUT_MS })).roots.map(({ uri }) => uri);
    } catch {
      isAnswering = false;
    }
    return uris;
  };
}

/** The folders on this machine that the URIs name, links resolved. */
export function foldersAt(uris: readonly string[]): string[] {
  return uris.flatMap((uri) => {
    try {
      const folder = realpathSync.native(fileURLToPath(uri));
      return isFolder(folder) ? folder : [];
    } catch {
      return [];
    }
  });
}
