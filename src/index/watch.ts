import { watch } from "node:fs";
import { Watcher } from "../workspace/files/watcher";
import { type IndexOptions, ProjectIndex } from "./project-index";
import type { Content } from "./store/records";

export interface IndexEvent {
  path: string;
  change: "added" | "changed" | "removed";
  symbols: number;
}

export type WatchEvent =
  | { event: "ready"; files: number; symbols: number }
  | { event: "polling" }
  | { event: "changes"; changes: IndexEvent[] };

/** A save is several events and a checkout thousands, so indexing waits for a lull, though not for ever. */
const QUIET_MS = 80;
const LONGEST_WAIT_MS = 2000;
/** Polling takes at most a twentieth of the time. */
const MIN_POLL_MS = 1000;
const POLL_REST = 20;

/** Keeps a project's index current until `signal` is aborted, and tells what changes. */
export async function* watchProject(
  root: string,
  { poll, signal, onProgress }: { poll: boolean; signal: AbortSignal } & Pick<IndexOptions, "onProgress">,
): AsyncGenerator<WatchEvent> {
  const debouncer = new Debouncer();
  const watcher = !poll && Watcher.suits(root) ? new Watcher(root, debouncer.notify) : undefined;
  const wholeTree = poll || process.platform === "linux" ? undefined : watchWholeTree(root, debouncer.notify);
  const index = new ProjectIndex(root, { watcher, onProgress });
  const stop = () => {
    debouncer.notify();
    void index.close();
  };
  signal.addEventListener("abort", stop);
  try {
    let before: Map<string, Content> | undefined;
    let isPolling = poll;
    for (;;) {
      const startMs = performance.now();
      const { value: now } = await index.read(
        ({ files }) => new Map([...files].map(([path, text]) => [path, text.content])),
      );
      if (signal.aborted) return;
      if (!before)
        yield {
          event: "ready",
          files: now.size,
          symbols: [...now.values()].reduce((sum, it) => sum + it.symbolCount, 0),
        };
      const changes = before ? differences(before, now) : [];
      if (changes.length > 0) yield { event: "changes", changes };
      if (!isPolling && (watcher ? watcher.exhausted : !wholeTree)) {
        isPolling = true;
        yield { event: "polling" };
      }
      const restMs = before && changes.length === 0 ? POLL_REST * (performance.now() - startMs) : 0;
      before = now;
      await debouncer.settled(isPolling ? Math.max(MIN_POLL_MS, restMs) : undefined);
    }
  } finally {
    wholeTree?.close();
    await index.close();
  }
}

class Debouncer {
  private notified = Promise.withResolvers<void>();
  private lastNotifiedMs = 0;

  readonly notify = (): void => {
    this.lastNotifiedMs = performance.now();
    this.notified.resolve();
  };

  /** Resolves once notifications have come and stopped again, or after `timeoutMs`. */
  async settled(timeoutMs?: number): Promise<void> {
    const timer = timeoutMs === undefined ? undefined : setTimeout(this.notified.resolve, timeoutMs);
    await this.notified.promise;
    clearTimeout(timer);
    const deadlineMs = performance.now() + LONGEST_WAIT_MS;
    while (performance.now() < Math.min(deadlineMs, this.lastNotifiedMs + QUIET_MS)) await Bun.sleep(QUIET_MS);
    this.notified = Promise.withResolvers();
  }
}

/** macOS and Windows watch a whole tree cheaply. Their events only say when to look; a sweep finds what changed. */
function watchWholeTree(root: string, onEvent: () => void): { close(): void } | undefined {
  try {
    return watch(root, { recursive: true }, (_, file) => {
      if (!/(^|[/\\])(\.booster|\.git|node_modules)([/\\]|$)/.test(file ?? "")) onEvent();
    }).on("error", onEvent);
  } catch {
    return undefined;
  }
}

/** Compares contents rather than trusting this process's own updates: a server may have indexed a change first. */
function differences(before: ReadonlyMap<string, Content>, now: ReadonlyMap<string, Content>): IndexEvent[] {
  const paths = [...new Set([...before.keys(), ...now.keys()])].filter(
    (path) => before.get(path)?.key !== now.get(path)?.key,
  );
  return paths.sort().map((path) => ({
    path,
    change: !now.has(path) ? "removed" : before.has(path) ? "changed" : "added",
    symbols: now.get(path)?.symbolCount ?? 0,
  }));
}
