import { type Result, refuse } from "../../base/refusal";
import { CLIENT_IDS, type ClientId } from "../../clients/ids";
import { nearest } from "../../text/nearest";
import { findRoot } from "../../workspace/root";
import { defineCommand, JSON_FLAG } from "../command";
import { fail, printJson } from "../output";

const CHOICES = [...CLIENT_IDS, "all"];

export const initCommand = defineCommand({
  summary: "Connect a coding agent to booster. Prints the config unless told to write it.",
  examples: [
    "booster init claude",
    "booster init claude --write --hook",
    "booster init codex --write --global",
    "booster init all --remove",
  ],
  args: {
    client: { type: "positional", required: true, description: `One of ${CHOICES.join(", ")}` },
    write: { type: "boolean", description: "Merge it into the client's config, and add a block to its rules file" },
    remove: { type: "boolean", description: "Take out all that --write put in" },
    global: { type: "boolean", description: "Use your own config, for every project, instead of this project's" },
    hook: { type: "boolean", description: "Have Claude Code meet whole reads of large files with their outline" },
    ...JSON_FLAG,
  },
  async run({ args }) {
    const action = args.remove ? "remove" : args.write ? "write" : "print";
    // Claude Desktop has only the user's config, which `all` must not change unasked.
    const named = clientsNamed(args.client, args.global === true || action === "print");
    if (!named.ok) return fail(named);
    let { clients } = named;
    if (args.hook && !clients.includes("claude")) {
      return fail(refuse("usage", "Only Claude Code has this hook.", "Leave --hook out, or run booster init claude."));
    }
    const found = findRoot(process.cwd(), args.root);
    if (!found.ok) {
      // Outside a project there is still the user's config, but no folder to give Claude Desktop.
      if (action !== "remove") clients = clients.filter((id) => id !== "claude-desktop");
      const needsProject = !args.global && action !== "print" && args.client !== "claude-desktop";
      if (needsProject || args.root !== undefined || clients.length === 0) return fail(found);
    }
    const [{ init }, { reportInit }] = await Promise.all([import("../../clients/init"), import("../init-report")]);
    const root = found.ok ? found.root : process.cwd();
    const done = init({ action, clients, root, scope: args.global ? "user" : "project", withHook: args.hook === true });
    if (!done.ok) return fail(done);
    if (args.json) printJson({ action, files: done.outcomes });
    else reportInit(action, done.outcomes);
    return 0;
  },
});

function clientsNamed(name: string, allHasDesktop: boolean): Result<{ clients: ClientId[] }> {
  const clients = CLIENT_IDS.filter(
    (id) => id === name || (name === "all" && (allHasDesktop || id !== "claude-desktop")),
  );
  if (clients.length > 0) return { ok: true, clients };
  const meant = nearest(name, CHOICES);
  const reason = `There is no client "${name}"${meant ? `; did you mean "${meant}"?` : "."}`;
  return refuse("usage", reason, `Name one of ${CHOICES.join(", ")}.`);
}
