import { type Refused, refused } from "../../apply/edits/report";
import { MAX_FILE_BYTES } from "../../base/limits";
import { describeRefusal, type Result, refuse } from "../../base/refusal";
import { planEdit } from "../../edit/plan";
import { describeSize } from "../../text/phrases";
import { applySplices } from "../../text/splice";
import { type ExitCode, printJson } from "../output";
import { readStdin } from "../stdin";

interface Options {
  language: string | undefined;
  minConfidence: number | undefined;
  all: boolean | undefined;
  allowSyntaxErrors: boolean | undefined;
}

/** How npm's agent-booster counts the tokens that it reports. */
const CHARACTERS_PER_TOKEN = 4;

/** Speaks the JSON of npm's `agent-booster apply`, and touches no file. */
export async function applyJson(options: Options): Promise<ExitCode> {
  const stdin = await readStdin();
  const request = stdin.ok ? parseRequest(stdin.text) : stdin;
  if (!request.ok) {
    printJson({ success: false, error: describeRefusal(request) });
    return 1;
  }

  const startMs = performance.now();
  const { code, edit } = request;
  const source = code.replace(/^\ufeff/, "");
  const language = options.language ?? request.language ?? "javascript";
  const plan = await planEdit({ ...options, source, edit, language });
  const output = plan.ok ? code.slice(0, code.length - source.length) + applySplices(source, plan.splices) : code;
  const { reason, candidates, readings }: Partial<Refused> = plan.ok ? {} : refused("", plan);
  printJson({
    output,
    success: plan.ok,
    latency: Math.round(performance.now() - startMs),
    tokens: { input: tokensOf(code), output: tokensOf(output) },
    confidence: plan.confidence,
    strategy: plan.ok ? plan.strategy : "failed",
    ...(plan.ok && plan.omitted.length > 0 && { removed_lines: plan.omitted }),
    ...(plan.ok && plan.warnings.length > 0 && { warnings: plan.warnings }),
    reason,
    candidates,
    readings,
  });
  return plan.ok ? 0 : 1;
}

function parseRequest(json: string): Result<{ code: string; edit: string; language: string | undefined }> {
  const bad = (reason: string) => refuse("bad-json", reason, 'Send {"code": "...", "edit": "..."}, or name a FILE.');
  let request: unknown;
  try {
    request = JSON.parse(json);
  } catch (error) {
    return bad(`Standard input is not JSON (${error instanceof Error ? error.message : error}).`);
  }
  const { code, edit, language }: Record<string, unknown> = { ...Object(typeof request === "object" && request) };
  if (!code || !edit) return bad("Missing required fields: code and edit.");
  if (typeof code !== "string" || typeof edit !== "string") return bad("code and edit must be strings.");
  if (code.length > MAX_FILE_BYTES) {
    return refuse("too-large", `code is over the limit of ${describeSize(MAX_FILE_BYTES)}.`, "Send a part of it.");
  }
  if (language && typeof language !== "string") return bad("language must be a string.");
  return { ok: true, code, edit, language: typeof language === "string" && language ? language : undefined };
}

function tokensOf(text: string): number {
  return Math.ceil(text.length / CHARACTERS_PER_TOKEN);
}
