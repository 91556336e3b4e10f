import { getSymbols } from "../../tools/get-symbols";
import { toolCommand } from "../tool-command";

export const symbolsCommand = toolCommand(getSymbols, {
  positionals: ["file"],
  examples: ["booster symbols app/auth.py"],
});
