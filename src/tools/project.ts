import { existsSync } from "node:fs";
import { resolve } from "node:path";

export type Surface = "cli" | "mcp";

/** The root that a command or a server works on, and what it holds open there. */
export class Project {
  constructor(
    readonly root: string,
    readonly surface: Surface,
  ) {}

  /** What to give `locate` for a path argument. A shell user's path may be relative to the current folder. */
  pathArgument(given: string): string {
    return this.surface === "cli" && given !== "" && existsSync(given) ? resolve(given) : given;
  }

  async close(): Promise<void> {}
}
