import { homedir } from "node:os";

/** `${NAME}`, `${NAME:-default}`, `${env:NAME}`, `{env:NAME}` and `$NAME`, as the clients spell them. */
const VARIABLE = /\$?\{env:(\w+)\}|\$\{(\w+)(?::-([^}]*))?\}|\$(\w+)/g;

/** Fills in a config's variables as a client would. Those that have no value here stay. */
export function expandVariables(text: string, folder: string): string {
  const values: Record<string, string | undefined> = {
    ...process.env,
    userHome: homedir(),
    workspaceFolder: folder,
    CLAUDE_PROJECT_DIR: folder,
  };
  return text.replace(
    VARIABLE,
    (whole, env, braced, fallback, bare) => values[env ?? braced ?? bare] ?? fallback ?? whole,
  );
}
