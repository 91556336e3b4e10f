import { smartRead } from "../../tools/smart-read";
import { toolCommand } from "../tool-command";

export const readCommand = toolCommand(smartRead, {
  positionals: ["file", "task"],
  examples: [
    'booster read app/auth.py "where expired tokens are rejected"',
    "booster read app/auth.py --symbol Session.close",
    "booster read app/auth.py --lines 34-51",
  ],
});
