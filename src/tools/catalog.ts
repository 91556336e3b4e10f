import { batchEdit } from "./batch-edit";
import { editFile } from "./edit-file";
import { parseMarkdown } from "./parse-markdown";
import type { Tool } from "./tool";

/** Every tool, in the order that clients list them. */
export const TOOLS: readonly Tool[] = [
  // Reading.
  // Writing.
  editFile,
  batchEdit,
  parseMarkdown,
];
