import { warn } from "./cli/output";
import { runCli } from "./cli/run";

try {
  process.exit(await runCli(process.argv.slice(2)));
} catch (error) {
  warn(`booster: failed unexpectedly: ${error instanceof Error ? error.message : error}. Please report this as a bug.`);
  process.exit(2);
}
