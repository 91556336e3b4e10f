import { defineCommand } from "../command";
import { fail } from "../output";

export const serveCommand = defineCommand({
  summary: "Run the MCP server on standard input and output.",
  examples: ["booster serve", "booster serve --root ~/code/shop --read-only", "booster serve --tools daily,repo_map"],
  args: {
    "read-only": { type: "boolean", description: "Offer no tool that edits" },
    tools: {
      type: "string",
      valueHint: "names",
      description:
        "Offer only these tools, with commas between; daily stands for those of most tasks, rest for the others",
    },
  },
  repeatable: ["tools"],
  async run({ args, lists }) {
    const { serve } = await import("../../mcp/server");
    const toolNames = lists.tools?.flatMap((list) => list.split(",").map((name) => name.trim()));
    const served = await serve({ givenRoot: args.root, readOnly: args["read-only"] === true, toolNames });
    return served.ok ? 0 : fail(served);
  },
});
