import * as z from "zod/mini";

/** Codex has no roots. A server that declares this capability is told its folder and its rules in each call. */
export const CODEX_SANDBOX = "codex/sandbox-state-meta";

const entry = z.object({
  access: z.string(),
  path: z.object({ path: z.optional(z.string()), pattern: z.optional(z.string()) }),
});

const stateSchema = z.object({
  sandboxCwd: z.string(),
  permissionProfile: z.catch(z.optional(z.object({ file_system: z.object({ entries: z.array(entry) }) })), undefined),
});

/** An absolute `path` or `pattern`, and `read`, `write` or `deny`. */
export type SandboxEntry = z.infer<typeof entry>;

export function sandboxIn(meta: Record<string, unknown> = {}): { uri: string; entries: SandboxEntry[] } | undefined {
  const state = meta[CODEX_SANDBOX] ? stateSchema.safeParse(meta[CODEX_SANDBOX]).data : undefined;
  return state && { uri: state.sandboxCwd, entries: state.permissionProfile?.file_system.entries ?? [] };
}
