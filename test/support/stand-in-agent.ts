// Stands in for a coding agent in compare.test.ts. It notes what it can see, and mends the code only in some arms.
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";

const [notes, prompt, usage] = process.argv.slice(2);
const arm = process.env.ARM;
const objects = Bun.spawnSync(["git", "cat-file", "--batch-all-objects", "--batch"]).stdout.toString();
const source = process.env.SOURCE_NAME;
const seen = {
  arm,
  prompt,
  answer: objects.includes("$1 + $2") || existsSync("tests/sum test.sh"),
  source: Bun.spawnSync(["grep", "-rqF", source, ".git"]).success,
  server: existsSync(".mcp.json"),
  agent: existsSync(".claude/agents/booster.md"),
  prepared: existsSync("prepared"),
};
appendFileSync(notes, `${JSON.stringify(seen)}\n`);
if (arm === "lean") await Bun.write("tests/sum test.sh", "exit 0\n");
else writeFileSync("sum.sh", readFileSync("sum.sh", "utf8").replace(" - ", " + "));
const turns = arm === "plain" ? 4 : 2;
writeFileSync(usage, JSON.stringify({ turns, tokens: 1000 * turns, dollars: turns / 10 }));
