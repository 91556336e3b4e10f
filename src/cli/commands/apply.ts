import { isatty } from "node:tty";
import { refuse } from "../../base/refusal";
import { PATTERN_NAMES } from "../../patterns/names";
import { defineCommand, JSON_FLAG, withProject } from "../command";
import { type ExitCode, fail } from "../output";
import { readStdin } from "../stdin";

const FILE_ONLY_FLAGS = ["output", "base", "create"] as const;
const EDIT_ONLY_FLAGS = ["confidence", "language", "base", "create", "all", "allow-syntax-errors"] as const;

export const applyCommand = defineCommand({
  summary: "Apply an edit to a file or to JSON on standard input, or a rewrite pattern to files.",
  examples: [
    "booster apply src/cart.js 'const total = sum(items);' --dry-run",
    "booster apply src/cart.js < change.diff",
    `echo '{"code":"var x = 1;","edit":"const x = 1;"}' | booster apply`,
    "booster apply --pattern var-to-const --file src --file 'test/*.js'",
    'booster apply --task "convert var to const in utils.js"',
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
    all: { type: "boolean", description: "Replace every match of a SEARCH block" },
    "allow-syntax-errors": { type: "boolean", description: "Apply an edit even if it adds a syntax error" },
    pattern: { type: "enum", options: [...PATTERN_NAMES], description: "A rewrite that needs no edit" },
    task: { type: "string", valueHint: "text", description: "The pattern and its files, in plain words" },
    file: { type: "string", valueHint: "path", description: "A file, folder or glob for the pattern; may be repeated" },
    ...JSON_FLAG,
  },
  repeatable: ["file", "edit"],
  async run({ args, lists }) {
    if (args.pattern !== undefined || args.task !== undefined || args.file !== undefined) {
      const misplaced = EDIT_ONLY_FLAGS.find((flag) => args[flag]);
      if (misplaced) return wrongCall(`--${misplaced} does not go with --pattern, --task or --file.`);
      // A shell turns `--file *.js` into one flag and many positionals.
      const files = [lists.file, lists.target, lists.edit].flatMap((list) => list ?? []);
      const input = { pattern: args.pattern, task: args.task, files, dry_run: args["dry-run"] };
      const { applyPatternTo } = await import("../apply/pattern-mode");
      return withProject(args.root, (project) => applyPatternTo(project, input, args.output, args.json === true));
    }
    if (lists.edit?.[1] !== undefined) {
      return wrongCall(`There is one argument too many: "${lists.edit[1]}". Quote text that has spaces.`);
    }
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
      return applyJson({ language, minConfidence, all: args.all, allowSyntaxErrors: args["allow-syntax-errors"] });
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
      all: args.all,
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
