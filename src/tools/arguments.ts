import * as z from "zod/mini";
import { MAX_TASK_CHARACTERS } from "../base/limits";
import { type Result, refuse } from "../base/refusal";
import { nearest } from "../text/nearest";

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
  items?: ArgumentSchema;
  properties?: Record<string, ArgumentSchema>;
  required?: string[];
}

export interface InputSchema extends ArgumentSchema {
  type: "object";
  properties: Record<string, ArgumentSchema>;
}

const schemas = new WeakMap<z.ZodMiniType, InputSchema>();

/** A tool's input as JSON Schema, without the parts that would cost every client tokens and tell it nothing. */
export function inputSchema(input: z.ZodMiniType): InputSchema {
  const known = schemas.get(input);
  if (known) return known;
  const { $schema: _, ...schema } = z.toJSONSchema(input, {
    io: "input",
    override({ jsonSchema }) {
      delete jsonSchema.minimum;
      delete jsonSchema.maximum;
      delete jsonSchema.additionalProperties;
    },
  });
  schemas.set(input, schema as InputSchema);
  return schema as InputSchema;
}

/** Checks a caller's arguments. */
export function parseInput<Input>(input: z.ZodMiniType<Input>, given: unknown): Result<{ input: Input }> {
  const schema = inputSchema(input);
  const parsed = input.safeParse(asMeant(given ?? {}, schema), { reportInput: true });
  if (parsed.success) return { ok: true, input: parsed.data };
  const names = Object.keys(schema.properties);
  const faults = parsed.error.issues.slice(0, 3).map((issue) => describeIssue(issue, names));
  return refuse("bad-argument", faults.join(" "), `Correct the call; its arguments are ${names.join(", ")}.`);
}

/** Undoes the slips of models that have one meaning: `null` or `""` for "not given", and `"10"` for `10` or the reverse. */
function asMeant(value: unknown, { type, items, properties, required = [] }: ArgumentSchema = {}): unknown {
  if (typeof value === "number" && type === "string") return String(value);
  if (typeof value === "string" && type === "integer") return /^\d+$/.test(value) ? Number(value) : value;
  if (typeof value === "string" && type === "boolean") return value === "true" || (value !== "false" && value);
  if (typeof value === "string" && items?.type === "string") return [value];
  if (Array.isArray(value)) return items ? value.map((item) => asMeant(item, items)) : value;
  if (typeof value !== "object" || value === null || !properties) return value;
  const given = Object.entries(value).filter(
    ([name, item]) => item !== null && (item !== "" || required.includes(name)),
  );
  return Object.fromEntries(given.map(([name, item]) => [name, asMeant(item, properties[name])]));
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
