import { routeModel } from "../../tools/route-model";
import { toolCommand } from "../tool-command";

export const routeCommand = toolCommand(routeModel, {
  positionals: ["task"],
  examples: ['booster route "rename verify_token to check_token"', 'booster route "add retries" --files app/http.py'],
});
