import { type ListedHit, renderHit } from "../../context/listing";
import { searchContext } from "../../tools/search-context";
import { toolCommand } from "../tool-command";

export const searchCommand = toolCommand(searchContext, {
  positionals: ["task"],
  examples: [
    'booster search "verify a session token"',
    "booster search Cart.total --path src --explain",
    'booster search "retry after a timeout" --budget 1500',
  ],
  explain: {
    description: "Show what each signal added to each score",
    render: (data) => data.hits.map(explained).join("\n") || searchContext.render(data, "cli"),
  },
});

function explained(hit: ListedHit): string {
  const parts = Object.entries(hit.signals).map(([signal, part]) => `${signal} ${part.toFixed(2)}`);
  return `${renderHit(hit, true).trimEnd()}\n    score ${hit.score.toFixed(2)}: ${parts.join(", ")}`;
}
