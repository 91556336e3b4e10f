import { getContextTool } from "../../tools/get-context";
import { defineCommand, JSON_FLAG } from "../command";
import { runTool } from "../tool-command";

export const grepCommand = defineCommand({
  summary: "Show every line that matches a pattern, under the symbol that holds it.",
  examples: ["booster grep 'VAT_\\w+'", "booster grep -i todo '*.py'"],
  args: {
    pattern: { type: "positional", description: "A regular expression, in ripgrep's syntax" },
    path: { type: "positional", required: false, description: "Only in this folder, file or glob" },
    "ignore-case": { type: "boolean", alias: "i", description: "Match either case" },
    budget: { type: "string", description: "Most tokens" },
    ...JSON_FLAG,
  },
  run({ args }) {
    const pattern = args["ignore-case"] ? `(?i)${args.pattern}` : args.pattern;
    return runTool(getContextTool, { grep: [pattern], path: args.path, budget: args.budget }, args);
  },
});
