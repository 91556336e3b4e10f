import { expect, test } from "bun:test";
import { project } from "./support/project";

const create = (server, path) => server.call("edit_file", { target_filepath: path, code_edit: "{}", create: true });

test("over MCP, no file that init writes to start a program can be edited", async () => {
  const app = project();
  const { files } = JSON.parse(app.run(["init", "all", "--hook", "--json"]).stdout);
  const paths = files.filter(({ part, client }) => part !== "rules" && client !== "claude-desktop");
  expect(paths.length).toBeGreaterThan(6);
  await using server = await app.serve();
  for (const { path } of paths) expect((await create(server, path)).text).toContain(`${path} tells a client`);
});

test("over MCP, agents, skills, tools and deny lists cannot be edited, but their neighbours can", async () => {
  await using server = await project().serve();
  const guarded = [
    ".github/mcp.json",
    ".github/copilot/settings.json",
    ".github/agents/helper.agent.md",
    ".claude/agents/helper.md",
    "web/.claude/skills/deploy/SKILL.md",
    ".agents/skills/deploy/run.sh",
    ".opencode/tools/run.ts",
    ".cursorignore",
  ];
  for (const path of guarded) expect((await create(server, path)).text).toContain(`${path} tells a client`);
  for (const path of [".github/copilot-instructions.md", ".github/labels.json", "src/agents/helper.json"]) {
    expect([path, (await create(server, path)).isError]).toEqual([path, false]);
  }
});
