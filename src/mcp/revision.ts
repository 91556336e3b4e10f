// Up to 2025-11-25 a client introduces itself once, in `initialize`, which the SDK answers. From 2026-07-28 on it does
// so in each request, and results carry more fields. The SDK does not know that revision, so it is spoken here.
import { ErrorCode, SUPPORTED_PROTOCOL_VERSIONS } from "@modelcontextprotocol/sdk/types.js";
import * as z from "zod/mini";
import { version } from "../../package.json";

export const SERVER_INFO = { name: "agent-booster", version };
export const PROTOCOL_VERSIONS = ["2026-07-28", ...SUPPORTED_PROTOCOL_VERSIONS];

/** The tools differ with the client and with the next start's flags, so nobody should keep the list. */
export const NOT_CACHEABLE = { ttlMs: 0, cacheScope: "private" };

const UNSUPPORTED_PROTOCOL_VERSION = -32022;
const PREFIX = "io.modelcontextprotocol/";

const introductionSchema = z.object({
  protocolVersion: z.string(),
  clientCapabilities: z.object({ roots: z.optional(z.object({})) }),
  clientInfo: z.optional(z.object({ name: z.string() })),
});

export type Introduction = z.infer<typeof introductionSchema>;

/** What a request says of its client; undefined in the older revisions. Throws the protocol's errors. */
export function introductionIn(meta: Record<string, unknown> = {}): Introduction | undefined {
  const fields = Object.fromEntries(Object.keys(introductionSchema.shape).map((key) => [key, meta[PREFIX + key]]));
  const requested = fields.protocolVersion;
  if (requested === undefined && fields.clientCapabilities === undefined) return undefined;
  if (typeof requested === "string" && !PROTOCOL_VERSIONS.includes(requested)) {
    const data = { supported: PROTOCOL_VERSIONS, requested };
    throw protocolError(UNSUPPORTED_PROTOCOL_VERSION, "Unsupported protocol version", data);
  }
  const parsed = introductionSchema.safeParse(fields);
  if (parsed.success) return parsed.data;
  throw protocolError(
    ErrorCode.InvalidParams,
    `_meta needs a valid ${PREFIX}${parsed.error.issues[0]?.path.join(".")}.`,
  );
}

/** A result as 2026-07-28 has it. */
export function statelessResult(result: object): Record<string, unknown> {
  return { resultType: "complete", ...result, _meta: { [`${PREFIX}serverInfo`]: SERVER_INFO } };
}

/** The SDK's own `McpError` puts the code before the message, and clients then do so again. */
export function protocolError(code: number, message: string, data?: object): Error {
  return Object.assign(new Error(message), { code, data });
}
