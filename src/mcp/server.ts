// The MCP server. It translates requests into calls of tools, in the right tree and under the client's rules.
import { realpathSync } from "node:fs";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { garbageCollector } from "../base/garbage";
import type { Result } from "../base/refusal";
import { findRoot } from "../workspace/root";
import { Meter } from "./meter";
import { DESCRIPTION, requestHandler } from "./requests";
import { SERVER_INFO } from "./revision";
import { chooseTools } from "./tool-list";
import { ToolRunner } from "./tool-runner";

export interface ServeOptions {
  givenRoot: string | undefined;
  readOnly: boolean;
  toolNames: readonly string[] | undefined;
}

/** How long calls under way may take to finish once the client has gone. */
const FAREWELL_MS = 2000;
const COLLECT_AFTER_CALLS = 100;

/** Serves one client over standard input and output, until it goes. */
export async function serve({ givenRoot, readOnly, toolNames }: ServeOptions): Promise<Result<object>> {
  const folder = realpathSync.native(process.cwd());
  const found = findRoot(folder, givenRoot);
  const isPinned = givenRoot !== undefined;
  if (!found.ok && isPinned) return found;
  const offer = chooseTools(toolNames, readOnly);
  if (!offer.ok) return offer;

  const meter = new Meter(found.ok ? found.root : undefined);
  const runner = new ToolRunner({ folder, found, isPinned }, readOnly, meter);
  const server = new Server(SERVER_INFO, DESCRIPTION);
  const transport = new StdioServerTransport();
  const answer = requestHandler(server, offer, runner, meter);
  const firstSignal = cancellationOfRequestZero(transport);
  const doneWith = garbageCollector(COLLECT_AFTER_CALLS);
  const underWay = new Set<Promise<unknown>>();
  server.fallbackRequestHandler = (request, { signal }) => {
    const answered = answer(request, request.id === 0 ? firstSignal : signal).finally(() => {
      underWay.delete(answered);
      // After the reply has gone.
      setImmediate(doneWith, 1);
    });
    underWay.add(answered);
    return answered;
  };

  const clientGone = new Promise<void>((resolve) => {
    process.stdin.once("end", resolve).once("error", resolve);
    process.stdout.on("error", () => resolve());
    process.once("SIGTERM", resolve).once("SIGINT", resolve);
    server.onclose = resolve;
  });
  await server.connect(transport);
  await clientGone;
  await Promise.race([finishCalls(underWay), Bun.sleep(FAREWELL_MS)]);
  await meter.close();
  await runner.close();
  return { ok: true };
}

/** The SDK overlooks the cancellation of a request with the id 0. With no handshake, that can be an edit. */
function cancellationOfRequestZero(transport: StdioServerTransport): AbortSignal {
  const controller = new AbortController();
  transport.onmessage = (message) => {
    const isCancellation = "method" in message && message.method === "notifications/cancelled";
    if (isCancellation && message.params?.requestId === 0) controller.abort();
  };
  return controller.signal;
}

/** The SDK starts a call, and sends its reply, a turn of the event loop later. */
async function finishCalls(underWay: Set<Promise<unknown>>): Promise<void> {
  await Bun.sleep(1);
  await Promise.allSettled(underWay);
  await Bun.sleep(1);
  await new Promise((resolve) => process.stdout.write("", resolve));
}
