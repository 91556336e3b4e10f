import { DOLLARS_PER_MILLION, type PricedModel } from "../../ledger/prices";
import { parseSince } from "../../ledger/since";
import { findRoot } from "../../workspace/root";
import { defineCommand, JSON_FLAG } from "../command";
import { fail, printJson, printStyled } from "../output";

export const gainCommand = defineCommand({
  summary: "Show the tokens that booster has saved your agents, counted conservatively.",
  examples: ["booster gain", "booster gain --all --since 7d", "booster gain --history"],
  args: {
    since: { type: "string", valueHint: "when", description: "Count from then on: 12h, 7d, 2w, today or 2026-12-01" },
    all: { type: "boolean", description: "Count every project" },
    history: { type: "boolean", description: "List the latest calls too" },
    model: {
      type: "enum",
      options: Object.keys(DOLLARS_PER_MILLION),
      default: "sonnet",
      description: "Whose prices to use",
    },
    ...JSON_FLAG,
  },
  async run({ args }) {
    const found = args.all ? undefined : findRoot(process.cwd(), args.root);
    if (found?.ok === false) return fail({ ...found, remedy: `${found.remedy} --all counts every project.` });
    const period = args.since === undefined ? undefined : parseSince(args.since);
    if (period?.ok === false) return fail(period);
    const [{ readLedger }, { summarise }, { gainReport }] = await Promise.all([
      import("../../ledger/ledger"),
      import("../../ledger/summary"),
      import("../gain-report"),
    ]);
    const read = readLedger((database) =>
      summarise(database, {
        project: found?.root ?? null,
        since: period?.since ?? null,
        model: args.model as PricedModel,
        withHistory: args.history === true,
      }),
    );
    if (!read.ok) return fail(read);
    if (args.json) printJson(read.value);
    else printStyled(gainReport(read.value));
    return 0;
  },
});
