import { findReferences } from "../../tools/find-references";
import { toolCommand } from "../tool-command";

export const refsCommand = toolCommand(findReferences, {
  positionals: ["symbol"],
  examples: ["booster refs Cart.total", "booster refs app/auth.py:verify_token --path app/views"],
});
