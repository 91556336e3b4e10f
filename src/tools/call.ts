import type { Result } from "../base/refusal";
import type { Answer } from "../project/answer";
import type { Project } from "../project/project";
import { parseInput } from "./arguments";
import type { Tool } from "./tool";

/** Runs a tool on arguments that nobody has checked yet. Both interfaces call tools through here. */
export async function callTool<Input, Data>(
  tool: Tool<Input, Data>,
  given: unknown,
  project: Project,
): Promise<Result<Answer<Data> & { text: string }>> {
  const parsed = parseInput(tool.input, given);
  if (!parsed.ok) return parsed;
  const answer = await tool.run(parsed.input, project);
  return answer.ok ? { ...answer, text: tool.render(answer.data, project.surface) } : answer;
}
