import { table } from "../../src/cli/table";
import type { Attempt } from "./attempt";
import type { Arm } from "./options";

type Figure = "turns" | "tokens" | "dollars" | "seconds";

const DIGITS: Record<Figure, number> = { turns: 0, tokens: 0, dollars: 4, seconds: 0 };

/** Each arm's totals, with their ratio to the first arm's. Only rounds that every arm finished count. */
export function comparison(attempts: readonly Attempt[], arms: readonly Arm[]): string {
  const rounds = [...Map.groupBy(attempts, ({ task, run }) => `${task} ${run}`).values()]
    .filter((round) => round.length === arms.length)
    .map((round) => round.toSorted((a, b) => arms.indexOf(a.arm) - arms.indexOf(b.arm)));
  if (rounds.length === 0) return "No task was run in every arm.";
  const byArm = arms.map((_, index) => rounds.flatMap((round) => round[index] ?? []));
  const [baseline = []] = byArm;
  const rows = byArm.map((own, index) => {
    const share = (holds: (attempt: Attempt, at: number) => unknown) => `${own.filter(holds).length} of ${own.length}`;
    const figures = (Object.keys(DIGITS) as Figure[]).map((figure) => {
      const [amount, base] = [total(own, figure), total(baseline, figure)];
      if (amount === undefined) return "unknown";
      return amount.toFixed(DIGITS[figure]) + (index > 0 && base ? ` (${(amount / base).toFixed(2)})` : "");
    });
    const isPriced = index > 0 && total([...own, ...baseline], "dollars") !== undefined;
    const cheaper = isPriced ? share(({ dollars = 0 }, at) => dollars < (baseline[at]?.dollars ?? 0)) : "";
    return [arms[index] ?? "", share(({ solved }) => solved), ...figures, cheaper];
  });
  const totals = table(["arm", "solved", ...Object.keys(DIGITS), "cheaper in"], rows);
  return [Bun.stripANSI(totals), ...caveats(rounds.flat())].join("\n");
}

/** Undefined if any run lacks the figure. */
function total(attempts: readonly Attempt[], figure: Figure): number | undefined {
  const sum = attempts.reduce((sum, attempt) => sum + (attempt[figure] ?? Number.NaN), 0);
  return Number.isNaN(sum) ? undefined : sum;
}

function caveats(attempts: readonly Attempt[]): string[] {
  const unpriced = [...new Set(attempts.flatMap(({ unpricedModels = [] }) => unpricedModels))];
  const counted: [string, (attempt: Attempt) => unknown][] = [
    ["Runs that failed or timed out", ({ ending }) => ending !== "passed"],
    [
      "Runs that had booster, but never called it",
      ({ arm, calledBooster }) => arm !== "plain" && calledBooster === false,
    ],
    ["Plain runs that called booster", ({ arm, calledBooster }) => arm === "plain" && calledBooster],
  ];
  return [
    ...counted.flatMap(([title, holds]) => (attempts.some(holds) ? `${title}: ${attempts.filter(holds).length}.` : [])),
    ...(unpriced.length > 0 ? [`No price is known for ${unpriced.join(", ")}, so sonnet's stands in.`] : []),
  ];
}
