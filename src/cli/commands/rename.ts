import { renameSymbol } from "../../tools/rename-symbol";
import { toolCommand } from "../tool-command";

export const renameCommand = toolCommand(renameSymbol, {
  positionals: ["symbol", "new_name"],
  examples: ["booster rename Cart.total sum", "booster rename app/auth.py:verify_token check_token --dry-run"],
});
