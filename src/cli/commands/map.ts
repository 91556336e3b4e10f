import { repoMap } from "../../tools/repo-map";
import { toolCommand } from "../tool-command";

export const mapCommand = toolCommand(repoMap, {
  positionals: ["task"],
  examples: ["booster map", 'booster map "session expiry" --budget 800', "booster map --since main"],
});
