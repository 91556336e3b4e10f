import { isatty } from "node:tty";
import { denial, wholeReadIn } from "../../clients/hook-event";
import { findRoot } from "../../workspace/root";
import { defineCommand } from "../command";
import { printJson, warn } from "../output";
import { readStdin } from "../stdin";

export const hookCommand = defineCommand({
  summary: "Claude Code's hook: meets the first whole read of a large source file with its outline.",
  examples: ["booster init claude --write --hook", "booster hook < request.json"],
  args: {},
  async run({ args }) {
    if (isatty(0)) warn("Claude Code runs this command. Set that up with: booster init claude --write --hook");
    // Saying nothing lets the read through, and exit code 2 would block it, so every failure is silent.
    else await answerEvent(args.root).catch(() => {});
    return 0;
  },
});

async function answerEvent(givenRoot: string | undefined): Promise<void> {
  const input = await readStdin();
  const read = input.ok ? wholeReadIn(JSON.parse(input.text)) : undefined;
  const found = read && findRoot(read.folder ?? process.cwd(), givenRoot);
  if (!read || !found?.ok) return;
  const { outlineInstead } = await import("../../read/outline-instead");
  const reply = await outlineInstead(found.root, read);
  if (reply !== undefined) printJson(denial(reply));
}
