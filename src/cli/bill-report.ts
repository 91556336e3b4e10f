import type { Bill, RunGroup } from "../ledger/bill/bill";
import { count } from "../text/phrases";
import { printable } from "./output";
import { bold, dim, green } from "./style";
import { aligned, figure } from "./table";

const BAR_COLUMNS = 40;
const MAX_NAMES_SHOWN = 3;

const METHOD = `Method: tokens are the provider's own counts, at list prices. What a call adds to
the context counts for its kind in every later turn too. The runs did different
work, so a gap between the groups is not in itself a saving.`;

export function billReport({ groups, unpriced_models, damaged, model }: Bill, scope: string): string {
  const notes = [
    ...(unpriced_models.length > 0 ? [`No price is known for ${some(unpriced_models)}, so ${model}'s stands in.`] : []),
    ...(damaged.length > 0 ? [`Some lines could not be read in ${some(damaged)}.`] : []),
  ];
  if (groups.length === 0)
    return [`No transcript of Claude Code or Codex was found for ${scope}.`, ...notes].join("\n");
  // All charts share one scale.
  const dearest = Math.max(...groups.flatMap(({ kinds, runs }) => kinds.map(({ dollars }) => dollars / runs)));
  const charts = groups.map((group) => chart(group, dearest));
  return [bold(`Spending in ${scope}`), ...charts, ...notes, dim(METHOD)].join("\n\n");
}

function chart({ client, booster, runs, turns, tokens, dollars, kinds }: RunGroup, dearest: number): string {
  const shown = kinds.filter((it) => it.turns > 0 || it.dollars > 0);
  const row = (name: string, it: { turns: number; dollars: number }) => [
    name,
    (it.turns / runs).toFixed(1).padStart("Turns".length),
    `$${(it.dollars / runs).toFixed(3)}`.padStart("$100.000".length),
  ];
  const rows = [
    ["Per run", "Turns", "    Cost"],
    ...shown.map((it) => row(it.kind, it)),
    row("all", { turns, dollars }),
  ];
  const [header = "", ...lines] = aligned(rows);
  const bars = shown.map((it) => `  ${green("█".repeat(Math.ceil((BAR_COLUMNS * it.dollars) / runs / dearest) || 0))}`);
  const totals = `${count(runs, "run")}, ${figure(turns)} ${turns === 1 ? "turn" : "turns"}, ${figure(tokens)} tokens, $${dollars.toFixed(2)}`;
  const title = `${bold(`${client} ${booster ? "with" : "without"} booster`)}: ${totals}`;
  return [title, bold(header), ...lines.map((line, index) => line + (bars[index] ?? ""))].join("\n");
}

function some(names: readonly string[]): string {
  const rest = names.length > MAX_NAMES_SHOWN ? ` and ${names.length - MAX_NAMES_SHOWN} more` : "";
  return printable(names.slice(0, MAX_NAMES_SHOWN).join(", ")) + rest;
}
