const TIMEOUT_MS = 15_000;

const HANDSHAKE = {
  jsonrpc: "2.0",
  id: 1,
  method: "initialize",
  params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "booster doctor", version: "1" } },
};

/**
 * Starts a server and shakes hands with it. Returns why that failed, if it did. A project's config can name any
 * command and environment, so only its arguments to `serve` are taken, and they go to this very executable.
 */
export function tryServer(args: readonly string[], folder: string): string | undefined {
  if (args.some((word) => word.includes("\0"))) return "an argument holds a NUL character";
  const stdin = Buffer.from(`${JSON.stringify(HANDSHAKE)}\n`);
  const done = Bun.spawnSync([process.execPath, ...args], { cwd: folder, stdin, timeout: TIMEOUT_MS });
  if (done.stdout.includes('"serverInfo"')) return undefined;
  return (
    done.stderr
      .toString()
      .replace(/^booster: /, "")
      .trim() || "it did not answer"
  );
}
