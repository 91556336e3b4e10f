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
    "booster init",
    "booster init claude --write",
    "booster init claude --write --lean --approve",
    "booster init codex --write --global",
    "booster init all --remove",
  ],
  args: {
    client: {
      type: "positional",
      required: false,
      description: `One of ${CHOICES.join(", ")}; with none, lists those installed`,
    },
    write: { type: "boolean", description: "Merge it into the client's config, and add a block to its rules file" },
    remove: { type: "boolean", description: "Take out all that --write put in" },
    global: { type: "boolean", description: "Use your own config, for every project, instead of this project's" },
    lean: { type: "boolean", description: "Trade the client's own prompt and rarer tools for a smaller bill" },
    approve: { type: "boolean", description: "Let booster's tools, those that edit too, run without asking" },
    hook: { type: "boolean", description: "Have Claude Code meet whole reads of large files with their outline" },
    ...JSON_FLAG,
  },
  async run({ args }) {
    const action = args.remove ? "remove" : args.write ? "write" : "print";
    const found = findRoot(process.cwd(), args.root);
    if (!found.ok && args.root !== undefined) return fail(found);
    const root = found.ok ? found.root : process.cwd();
    const choices = { hook: args.hook === true, lean: args.lean === true, approve: args.approve === true };
    if (args.client === undefined) {
      if (action !== "print" || args.global || Object.values(choices).includes(true)) {
        return fail(refuse("usage", "CLIENT is missing.", `Name one of ${CHOICES.join(", ")}.`));
      }
      const clients = (await import("../../clients/installed")).installedClients(root);
      if (args.json) printJson({ clients });
      else (await import("../init-report")).reportInstalled(clients, found.ok);
      return 0;
    }
    // Claude Desktop has only the user's config, which `all` must not change unasked.
    const named = clientsNamed(args.client, args.global === true || action === "print");
    if (!named.ok) return fail(named);
    let { clients } = named;
    if (args.hook && !clients.includes("claude")) {
      return fail(refuse("usage", "Only Claude Code has this hook.", "Leave --hook out, or run booster init claude."));
    }
    if (!found.ok) {
      // Outside a project there is still the user's config, but no folder to give Claude Desktop.
      if (action !== "remove") clients = clients.filter((id) => id !== "claude-desktop");
      const needsProject = !args.global && action !== "print" && args.client !== "claude-desktop";
      if (needsProject || clients.length === 0) return fail(found);
    }
    const [{ init }, { reportInit }, { TOOLS }] = await Promise.all([
      import("../../clients/init"),
      import("../init-report"),
      import("../../tools/catalog"),
    ]);
    const done = init({ action, clients, root, scope: args.global ? "user" : "project", tools: TOOLS, ...choices });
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
