import * as z from "zod/mini";
import { MAX_TASK_CHARACTERS } from "../text/limits";
import { nearest } from "../text/nearest";
import { type Result, refuse } from "../text/refusal";

export function described<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  return schema.check(z.describe(description));
}

export const taskText = z.string().check(
  z.refine((text) => text.trim() !== "", "is empty"),
  z.refine((text) => text.length <= MAX_TASK_CHARACTERS, `is longer than ${MAX_TASK_CHARACTERS} characters`),
);

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): z.ZodMiniNumber {
  return z.int().check(z.gte(min), z.lte(max));
}

export interface ArgumentSchema {
  type?: string;
  description?: string;
  default?: unknown;
}

export interface InputSchema {
  type: "object";
  properties: Record<string, ArgumentSchema>;
  required?: string[];
}

/** A tool's input as JSON Schema, without the parts that would cost every client tokens and tell it nothing. */
export function inputSchema(input: z.ZodMiniType): InputSchema {
  const { $schema: _, ...schema } = z.toJSONSchema(input, {
    io: "input",
    override({ jsonSchema }) {
      delete jsonSchema.minimum;
      delete jsonSchema.maximum;
      delete jsonSchema.additionalProperties;
    },
  });
  return schema as InputSchema;
}

/** Checks a caller's arguments. Models send `null` for an argument that they mean to leave out. */
export function parseInput<Input>(input: z.ZodMiniType<Input>, given: unknown): Result<{ input: Input }> {
  const parsed = input.safeParse(withoutNulls(given ?? {}), { reportInput: true });
  if (parsed.success) return { ok: true, input: parsed.data };
  const names = Object.keys(inputSchema(input).properties);
  const faults = parsed.error.issues.slice(0, 3).map((issue) => describeIssue(issue, names));
  return refuse("bad-argument", faults.join(" "), `Correct the call; its arguments are ${names.join(", ")}.`);
}

function withoutNulls(value: unknown, depth = 0): unknown {
  if (typeof value !== "object" || value === null || depth > 2) return value;
  if (Array.isArray(value)) return value.map((item) => withoutNulls(item, depth + 1));
  const entries = Object.entries(value).filter(([, item]) => item !== null);
  return Object.fromEntries(entries.map(([name, item]) => [name, withoutNulls(item, depth + 1)]));
}

function describeIssue(issue: z.core.$ZodIssue, names: readonly string[]): string {
  const subject = issue.path.length > 0 ? `\`${issue.path.join(".")}\`` : "The input";
  switch (issue.code) {
    case "unrecognized_keys": {
      const [name = ""] = issue.keys;
      const meant = nearest(name, names);
      return `There is no argument \`${name.slice(0, 60)}\`${meant ? `; did you mean \`${meant}\`?` : "."}`;
    }
    case "invalid_type":
      return issue.input === undefined ? `${subject} is missing.` : `${subject} must be of type ${issue.expected}.`;
    case "invalid_value":
      return `${subject} must be one of ${issue.values.join(", ")}.`;
    case "too_small":
      return `${subject} is under its minimum of ${issue.minimum}.`;
    case "too_big":
      return `${subject} is over its limit of ${issue.maximum}.`;
    case "custom":
      return `${subject} ${issue.message}.`;
    default:
      return `${subject} has the wrong form.`;
  }
}
