import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { version } from "../../package.json";
import { garbageCollector } from "../base/garbage";
import { describeRefusal, type Result, refuse } from "../base/refusal";
import { RULES } from "../clients/rules";
import { Project } from "../project/project";
import { limitReplies } from "../reply/room";
import { callTool } from "../tools/call";
import { findRoot } from "../workspace/root";
import { recoverEdits } from "../workspace/writer/recover";
import { callerNamed } from "./caller";
import { askClientForRoot } from "./client-root";
import { INSTRUCTIONS } from "./instructions";
import { toolResult } from "./messages";
import { Meter } from "./meter";
import { chooseTools, listTools } from "./tool-list";

export interface ServeOptions {
  givenRoot: string | undefined;
  readOnly: boolean;
  toolNames: readonly string[] | undefined;
}

/** How long calls under way may take to finish once the client has gone. */
const FAREWELL_MS = 2000;
const COLLECT_AFTER_CALLS = 100;

/** Serves one client over standard input and output, until it goes. */
export async function serve({ givenRoot, readOnly, toolNames }: ServeOptions): Promise<Result<object>> {
  const started = findRoot(process.cwd(), givenRoot);
  if (!started.ok && givenRoot !== undefined) return started;
  const offer = chooseTools(toolNames, readOnly);
  if (!offer.ok) return offer;
  const { tools } = offer;
  const server = new Server(
    { name: "agent-booster", version },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  );
  let project = started.ok ? openProject(started.root, readOnly) : undefined;

  const caller = () => callerNamed(server.getClientVersion()?.name);
  const meter = new Meter(
    () => project?.root,
    () => JSON.stringify(listTools(offer, caller())) + INSTRUCTIONS + RULES,
  );

  async function answer(name: string, given: unknown): Promise<Result<{ status: string; text: string }>> {
    const tool = tools.find((tool) => tool.name === name || tool.aliases?.includes(name));
    if (!tool) {
      const reason = `This ${readOnly ? "read-only " : ""}server has no tool ${name.slice(0, 60)}.`;
      return refuse("no-tool", reason, `Use one of ${tools.map((tool) => tool.name).join(", ")}.`);
    }
    if (!project) {
      const found = (await askClientForRoot(server)) ?? started;
      if (!found.ok) return found;
      project ??= openProject(found.root, readOnly);
    }
    const answered = await callTool(tool, given, project).catch((error) => {
      const cause = error instanceof Error ? error.message : String(error);
      return refuse("bug", `${name} failed unexpectedly: ${cause}.`, "Use your own tools for this step.");
    });
    const [reply, credits = []] = answered.ok ? [answered.text, answered.credits] : [describeRefusal(answered)];
    meter.note({ timeMs: Date.now(), tool: tool.name, given, reply, credits });
    return answered;
  }

  const doneWith = garbageCollector(COLLECT_AFTER_CALLS);
  const underWay = new Set<Promise<unknown>>();
  server.setRequestHandler(ListToolsRequestSchema, () => {
    meter.note();
    return { tools: listTools(offer, caller()) };
  });
  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    limitReplies(caller().maxReplyBytes);
    const call = answer(params.name, params.arguments).finally(() => underWay.delete(call));
    underWay.add(call);
    const result = toolResult(await call);
    // After the reply has gone.
    setImmediate(doneWith, 1);
    return result;
  });

  const clientGone = new Promise<void>((resolve) => {
    process.stdin.once("end", resolve).once("error", resolve);
    process.stdout.on("error", () => resolve());
    process.once("SIGTERM", resolve).once("SIGINT", resolve);
    server.onclose = resolve;
  });
  await server.connect(new StdioServerTransport());
  await clientGone;
  await Promise.race([finishCalls(underWay), Bun.sleep(FAREWELL_MS)]);
  await meter.close();
  await project?.close();
  return { ok: true };
}

function openProject(root: string, readOnly: boolean): Project {
  // Not awaited: it waits only for an edit whose process is alive, and the next edit reports whatever fails.
  if (!readOnly) void recoverEdits(root);
  const project = new Project(root, "mcp");
  project.warmUp();
  return project;
}

/** The SDK starts a call, and sends its reply, a turn of the event loop later. */
async function finishCalls(underWay: Set<Promise<unknown>>): Promise<void> {
  await Bun.sleep(1);
  await Promise.allSettled(underWay);
  await Bun.sleep(1);
  await new Promise((resolve) => process.stdout.write("", resolve));
}
