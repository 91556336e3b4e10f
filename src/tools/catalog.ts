import { applyPattern } from "./apply-pattern";
import { batchEdit } from "./batch-edit";
import { editFile } from "./edit-file";
import { findReferences } from "./find-references";
import { getContextTool } from "./get-context";
import { getSymbols } from "./get-symbols";
import { parseMarkdown } from "./parse-markdown";
import { renameSymbol } from "./rename-symbol";
import { repoMap } from "./repo-map";
import { routeModel } from "./route-model";
import { searchContext } from "./search-context";
import { smartRead } from "./smart-read";
import type { Tool } from "./tool";

/** Every tool, in the order that clients list them. */
export const TOOLS: readonly Tool[] = [
  // Reading.
  getContextTool,
  searchContext,
  getSymbols,
  smartRead,
  findReferences,
  repoMap,
  routeModel,
  // Writing.
  editFile,
  batchEdit,
  renameSymbol,
  parseMarkdown,
  applyPattern,
];
