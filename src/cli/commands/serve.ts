import { defineCommand } from "../command";
import { fail } from "../output";

export const serveCommand = defineCommand({
  summary: "Run the MCP server on standard input and output.",
  examples: ["booster serve", "booster serve --root ~/code/shop --read-only"],
  args: { "read-only": { type: "boolean", description: "Offer no tool that edits" } },
  async run({ args }) {
    const { serve } = await import("../../mcp/server");
    const served = await serve({ givenRoot: args.root, readOnly: args["read-only"] === true });
    return served.ok ? 0 : fail(served);
  },
});
