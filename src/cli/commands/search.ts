import { searchContext } from "../../tools/search-context";
import { toolCommand } from "../tool-command";

export const searchCommand = toolCommand(searchContext, {
  positionals: ["task"],
  examples: ['booster search "verify a session token"', "booster search URLResolver --path src --limit 3"],
});
