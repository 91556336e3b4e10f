import type { Tool } from "./tool";

/** Every tool, in the order that clients list them. */
export const TOOLS: readonly Tool[] = [
  // Reading.
  // Writing.
];
