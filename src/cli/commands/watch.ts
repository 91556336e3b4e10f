import type { IndexEvent, WatchEvent } from "../../index/watch";
import { count } from "../../text/phrases";
import { defineCommand, JSON_FLAG, withProject } from "../command";
import { showIndexing } from "../indexing-progress";
import { print, printJson, warn } from "../output";

/** A larger burst, such as a branch switch, gets one line in all. */
const MAX_LINES_A_BURST = 20;

export const watchCommand = defineCommand({
  summary: "Keep the index up to date as files are saved, and print what changes.",
  examples: ["booster watch", "booster watch --poll --json"],
  args: {
    poll: { type: "boolean", description: "Look for changes regularly instead of waiting for events" },
    ...JSON_FLAG,
  },
  run: ({ args }) =>
    withProject(args.root, async ({ root }) => {
      const { watchProject } = await import("../../index/watch");
      const stopper = new AbortController();
      for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => stopper.abort());
      const options = { poll: args.poll === true, signal: stopper.signal, onProgress: showIndexing };
      for await (const news of watchProject(root, options)) {
        if (news.event === "polling")
          warn("booster: the system gives no more file events for this project, so it is polled.");
        else if (!args.json) print(describe(news));
        else
          for (const line of news.event === "changes" ? news.changes.map((it) => ({ event: "change", ...it })) : [news])
            printJson(line);
      }
      return 0;
    }),
});

function describe(news: Exclude<WatchEvent, { event: "polling" }>): string {
  if (news.event === "ready")
    return `Watching ${count(news.files, "file")}, ${count(news.symbols, "symbol")}. Press Ctrl-C to stop.`;
  const time = new Date().toTimeString().slice(0, 8);
  const lines = news.changes.length > MAX_LINES_A_BURST ? [summary(news.changes)] : news.changes.map(describeChange);
  return lines.map((line) => `${time}  ${line}`).join("\n");
}

function describeChange({ path, change, symbols }: IndexEvent): string {
  return `${change.padEnd(7)}  ${path}${change === "removed" ? "" : ` (${count(symbols, "symbol")})`}`;
}

function summary(changes: readonly IndexEvent[]): string {
  const { added = [], changed = [], removed = [] } = Object.groupBy(changes, ({ change }) => change);
  return `${count(changes.length, "file")}: ${added.length} added, ${changed.length} changed, ${removed.length} removed`;
}
