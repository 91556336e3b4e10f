import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { CallToolRequestSchema, ErrorCode, type JSONRPCRequest } from "@modelcontextprotocol/sdk/types.js";
import { type Caller, callerNamed } from "./caller";
import { foldersAt, ROOTS_REQUIRED, rootsAsker, rootsInResponses } from "./client-folders";
import { CODEX_SANDBOX, sandboxIn } from "./codex-sandbox";
import { INSTRUCTIONS } from "./instructions";
import type { Meter } from "./meter";
import {
  type Introduction,
  introductionIn,
  NOT_CACHEABLE,
  PROTOCOL_VERSIONS,
  protocolError,
  statelessResult,
} from "./revision";
import { listTools, type ToolOffer } from "./tool-list";
import type { ToolRunner } from "./tool-runner";

export const DESCRIPTION = {
  capabilities: { tools: {}, experimental: { [CODEX_SANDBOX]: {} } },
  instructions: INSTRUCTIONS,
};

/** Answers what the SDK does not answer by itself, in the revision that each request uses. */
export function requestHandler(server: Server, offer: ToolOffer, runner: ToolRunner, meter: Meter) {
  const askForRoots = rootsAsker(server);

  async function call(
    request: JSONRPCRequest,
    introduction: Introduction | undefined,
    caller: Caller,
    signal: AbortSignal,
  ) {
    const params = CallToolRequestSchema.safeParse(request).data?.params;
    if (!params)
      throw protocolError(ErrorCode.InvalidParams, "A call needs a tool's name, and its arguments as an object.");
    const tool = offer.tools.find(({ name, aliases }) => name === params.name || aliases?.includes(params.name));
    if (!tool) {
      const names = offer.tools.map(({ name }) => name).join(", ");
      throw protocolError(
        ErrorCode.InvalidParams,
        `This server has no tool ${params.name.slice(0, 60)}. Use one of ${names}.`,
      );
    }
    const responses = request.params?.inputResponses;
    if (introduction?.clientCapabilities.roots && responses === undefined) return ROOTS_REQUIRED;
    const sandbox = sandboxIn(params._meta);
    const roots = introduction ? rootsInResponses(responses) : await askForRoots();
    const open = foldersAt(sandbox ? [sandbox.uri, ...roots] : roots);
    return runner.run({ tool, given: params.arguments, caller, open, sandbox: sandbox?.entries ?? [], signal });
  }

  return async (request: JSONRPCRequest, signal: AbortSignal): Promise<Record<string, unknown>> => {
    const introduction = introductionIn(request.params?._meta);
    const caller = callerNamed((introduction ? introduction.clientInfo : server.getClientVersion())?.name);
    switch (request.method) {
      case "server/discover":
        if (!introduction) throw protocolError(ErrorCode.InvalidParams, "_meta needs the protocol version.");
        return statelessResult({ supportedVersions: PROTOCOL_VERSIONS, ...DESCRIPTION, ...NOT_CACHEABLE });
      case "tools/list": {
        const tools = listTools(offer, caller);
        meter.listed(tools, caller);
        return introduction ? statelessResult({ tools, ...NOT_CACHEABLE }) : { tools };
      }
      case "tools/call": {
        const result = await call(request, introduction, caller, signal);
        return introduction ? statelessResult(result) : result;
      }
      default:
        throw protocolError(ErrorCode.MethodNotFound, "Method not found");
    }
  };
}
