import { refuse } from "../../base/refusal";
import { DOLLARS_PER_MILLION, type PricedModel } from "../../ledger/prices";
import { parseSince } from "../../ledger/since";
import type { SummaryRequest } from "../../ledger/summary";
import { findRoot } from "../../workspace/root";
import { worktreesOf } from "../../workspace/worktrees";
import { defineCommand, JSON_FLAG } from "../command";
import { type ExitCode, fail, printJson, printStyled } from "../output";

export const gainCommand = defineCommand({
  summary: "Show the tokens that booster has saved your agents, counted conservatively.",
  examples: ["booster gain", "booster gain --all --since 7d", "booster gain --history", "booster gain --bill"],
  args: {
    since: { type: "string", valueHint: "when", description: "Count from then on: 12h, 7d, 2w, today or 2026-12-01" },
    all: { type: "boolean", description: "Count every project" },
    history: { type: "boolean", description: "List the latest calls too" },
    bill: {
      type: "boolean",
      description: "Chart real turns and cost instead, from Claude Code's and Codex's transcripts",
    },
    model: {
      type: "enum",
      options: Object.keys(DOLLARS_PER_MILLION),
      default: "sonnet",
      description: "Whose prices to use; with --bill, for models whose own are not known",
    },
    ...JSON_FLAG,
  },
  async run({ args }) {
    const found = args.all ? undefined : findRoot(process.cwd(), args.root);
    if (found?.ok === false) return fail({ ...found, remedy: `${found.remedy} --all counts every project.` });
    const period = args.since === undefined ? undefined : parseSince(args.since);
    if (period?.ok === false) return fail(period);
    const scope = { project: found?.root ?? null, since: period?.since ?? null, model: args.model as PricedModel };
    if (args.bill && args.history) return fail(refuse("usage", "--bill has no history.", "Give one of the two."));
    if (args.bill) return showBill(scope, args.json === true);
    const [{ readLedger }, { summarise }, { gainReport }] = await Promise.all([
      import("../../ledger/ledger"),
      import("../../ledger/summary"),
      import("../gain-report"),
    ]);
    const read = readLedger((database) =>
      summarise(database, {
        ...scope,
        withHistory: args.history === true,
      }),
    );
    if (!read.ok) return fail(read);
    if (args.json) printJson(read.value);
    else printStyled(gainReport(read.value));
    return 0;
  },
});

async function showBill(
  { project, since, model }: Omit<SummaryRequest, "withHistory">,
  asJson: boolean,
): Promise<ExitCode> {
  const [{ readBill }, { transcriptStores }, { billReport }, { describeScope }] = await Promise.all([
    import("../../ledger/bill/bill"),
    import("../../ledger/bill/stores"),
    import("../bill-report"),
    import("../gain-report"),
  ]);
  const roots = project === null ? null : [project, ...worktreesOf(project).map(({ root }) => root)];
  const bill = await readBill(transcriptStores(roots), { roots, since, model });
  if (asJson) printJson(bill);
  else printStyled(billReport(bill, describeScope(bill)));
  return 0;
}
