import type { Progress } from "../index/changes";
import { showProgress } from "./output";

/** A quick update shows nothing, and a long one redraws no faster than the eye follows. */
const QUIET_START_MS = 250;
const REDRAW_MS = 100;
const BAR_WIDTH = 24;

let nextDrawMs = QUIET_START_MS;

export function showIndexing(progress: Progress | undefined): void {
  if (performance.now() < nextDrawMs) return;
  nextDrawMs = performance.now() + REDRAW_MS;
  if (!progress) {
    showProgress("Waiting for another booster to finish indexing…");
    return;
  }
  const bar = "█".repeat(Math.floor((BAR_WIDTH * progress.done) / progress.total)).padEnd(BAR_WIDTH, "░");
  showProgress(`Indexing ${bar} ${progress.done}/${progress.total} files`);
}
