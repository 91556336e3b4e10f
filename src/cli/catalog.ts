import type { Command } from "./command";

/** Every command, in the order that help lists them. Each is loaded only when it is run. */
export const COMMANDS: Record<string, () => Promise<Command>> = {
  // Reading.

  // Writing.

  // Setting up.
  init: async () => (await import("./commands/init")).initCommand,
  serve: async () => (await import("./commands/serve")).serveCommand,
};
