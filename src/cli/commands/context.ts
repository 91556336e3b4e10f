import { getContextTool } from "../../tools/get-context";
import { toolCommand } from "../tool-command";

export const contextCommand = toolCommand(getContextTool, {
  positionals: ["task"],
  examples: [
    'booster context "the total counts the tax twice"',
    "booster context --read Cart.total --read shop/tax.py:10-40 --grep VAT_RATE",
    'booster context --path "**/*.sql"',
  ],
});
