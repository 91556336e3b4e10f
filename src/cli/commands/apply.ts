import { isatty } from "node:tty";
import { refuse } from "../../text/refusal";
import { defineCommand, JSON_FLAG, withProject } from "../command";
import { type ExitCode, fail } from "../output";
import { readStdin } from "../stdin";

const FILE_ONLY_FLAGS = ["output", "base", "create"] as const;

export const applyCommand = defineCommand({
  summary: "Apply an edit to a file, or to code given as JSON on standard input.",
  examples: [
    "booster apply src/cart.js 'const total = sum(items);' --dry-run",
    "booster apply src/cart.js < change.diff",
    `echo '{"code":"var x = 1;","edit":"const x = 1;"}' | booster apply`,
  ],
  args: {
    target: { type: "positional", required: false, description: "The file (default: read JSON from standard input)" },
    edit: { type: "positional", required: false, description: "The edit's text (default: standard input)" },
    "dry-run": { type: "boolean", description: "Print a diff and write nothing" },
    output: { type: "string", valueHint: "file", description: "Write the result here and leave the target alone" },
    confidence: { type: "string", valueHint: "0-1", description: "Refuse below this confidence (default: 0.7)" },
    language: { type: "string", valueHint: "name", description: "The language (default: by the file's name)" },
    base: { type: "string", valueHint: "hash", description: "Refuse unless the file still has this hash" },
    create: { type: "boolean", description: "Make a new file" },
    "allow-syntax-errors": { type: "boolean", description: "Apply an edit even if it adds a syntax error" },
    ...JSON_FLAG,
  },
  async run({ args }) {
    const minConfidence = args.confidence === undefined ? undefined : Number(args.confidence.trim() || Number.NaN);
    if (minConfidence !== undefined && !(minConfidence >= 0 && minConfidence <= 1)) {
      return wrongCall("--confidence must be a number from 0 to 1, such as 0.8.");
    }
    const { target, language } = args;
    if (target === undefined) {
      const misplaced = FILE_ONLY_FLAGS.find((flag) => args[flag]);
      if (misplaced) return wrongCall(`--${misplaced} needs a file to edit.`);
      if (isatty(0)) return wrongCall("Name a file, or pipe JSON to standard input.");
      const { applyJson } = await import("../apply/json-mode");
      return applyJson({ language, minConfidence, allowSyntaxErrors: args["allow-syntax-errors"] });
    }

    if (args.edit === undefined && isatty(0)) return wrongCall("Give the edit after the file, or on standard input.");
    if (args.output !== undefined && args.create) return wrongCall("--create and --output cannot be used together.");
    const given = args.edit === undefined ? await readStdin() : { ok: true as const, text: args.edit };
    if (!given.ok) return fail(given);
    const edit = {
      target_filepath: target,
      code_edit: given.text,
      language,
      minConfidence,
      base: args.base,
      create: args.create,
      outputPath: args.output,
      dry_run: args["dry-run"],
      allow_syntax_errors: args["allow-syntax-errors"],
    };
    const { applyToFile } = await import("../apply/file-mode");
    return withProject(args.root, (project) => applyToFile(project, edit, args.json === true));
  },
});

function wrongCall(reason: string): ExitCode {
  return fail(refuse("usage", reason, "See booster apply --help."));
}
