import type { Command } from "./command";

/** Every command, in the order that help lists them. Each is loaded only when it is run. */
export const COMMANDS: Record<string, () => Promise<Command>> = {
  // Reading.
  index: async () => (await import("./commands/index")).indexCommand,
  watch: async () => (await import("./commands/watch")).watchCommand,
  context: async () => (await import("./commands/context")).contextCommand,
  grep: async () => (await import("./commands/grep")).grepCommand,
  search: async () => (await import("./commands/search")).searchCommand,
  symbols: async () => (await import("./commands/symbols")).symbolsCommand,
  read: async () => (await import("./commands/read")).readCommand,
  refs: async () => (await import("./commands/refs")).refsCommand,
  map: async () => (await import("./commands/map")).mapCommand,
  route: async () => (await import("./commands/route")).routeCommand,

  // Writing.
  apply: async () => (await import("./commands/apply")).applyCommand,
  rename: async () => (await import("./commands/rename")).renameCommand,
  undo: async () => (await import("./commands/undo")).undoCommand,

  // Setting up.
  init: async () => (await import("./commands/init")).initCommand,
  serve: async () => (await import("./commands/serve")).serveCommand,
  gain: async () => (await import("./commands/gain")).gainCommand,
  doctor: async () => (await import("./commands/doctor")).doctorCommand,
  hook: async () => (await import("./commands/hook")).hookCommand,
};
