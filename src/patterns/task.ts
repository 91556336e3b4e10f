import { posix } from "node:path";
import { type Result, refuse } from "../base/refusal";
import { isScriptPath, TYPED, UNTYPED } from "./dialects";
import { PATTERN_NAMES, type PatternName } from "./names";
import { patternWordedAs } from "./task-wording";

export interface PatternTask {
  pattern: PatternName;
  /** The files, folders and globs that the task names, as it spells them; `.` for the whole project. */
  files: string[];
}

/** No task that a pattern can do is longer, however many files it lists. */
const MAX_PATTERN_TASK_CHARACTERS = 4000;

const WORD = /"([^"]+)"|`([^`]+)`|“([^”]+)”|(?<!\w)'([^']+)'(?!\w)|(?:\{[^\s{}]*\}|[^\s,])+/g;
const CODE_WORD =
  /^(?:\.(?:then|catch|finally|bind)\b|(?:then|promises?|async|const|let)\/(?:\.?catch|await|let|const|then)\b)/i;
const PLACE_WORD = /^(?:in|inside|within|under|across|throughout|to|for|of|on|from)$/i;
const FOLDER_WORD = /^(?:folders?|directory|directories|dir)$/i;
const USUAL_FOLDER = /^(?:src|lib|app|tests?|spec|scripts|bin|packages|utils|components)$/;
const WHOLE_PROJECT =
  /\b(?:everywhere|(?:in|across|throughout) (?:(?:the|this|my|our) (?:whole |entire )?(?:project|repo|repository|codebase)|(?:all|every) (?:the )?files?))\b/i;
const FILES_OF_A_KIND = /\b(?:in|across|to|for) (?:all|every) (?:the )?\.?(js|javascript|ts|typescript) files?\b/i;

/**
 * Finds the pattern and the files in a task. Every word must be accounted for, so that a negation, an exception
 * or a second request is never dropped in silence.
 */
export function readTask(task: string): Result<PatternTask> {
  if (task.length > MAX_PATTERN_TASK_CHARACTERS) return needsModel("it is too long to be one mechanical rewrite");
  const { files, words } = separateFiles(task.replace(WHOLE_PROJECT, " ").replace(FILES_OF_A_KIND, " "));
  const pattern = patternWordedAs(words);
  if (!pattern) return needsModel(`it is not exactly one of ${PATTERN_NAMES.join(", ")}`);
  const foreign = files.find((file) => /[^/\\.]\.\w+$/.test(file) && !isScriptPath(file));
  if (foreign) return needsModel(`${foreign} is not JavaScript or TypeScript`);
  const kind = FILES_OF_A_KIND.exec(task)?.[1];
  const places = files.length === 0 && (kind || WHOLE_PROJECT.test(task)) ? ["."] : files;
  return { ok: true, pattern, files: kind ? places.map((place) => narrowedTo(kind, place)) : places };
}

/** A folder becomes a glob for its JavaScript files, or for its TypeScript files. */
function narrowedTo(kind: string, place: string): string {
  if (isScriptPath(place) || place.includes("*")) return place;
  const extensions = (/^j/i.test(kind) ? UNTYPED : TYPED).flatMap((type) => type.extensions);
  return posix.join(place, `**/*.{${extensions.join()}}`);
}

export function needsModel(why: string) {
  return refuse("needs-model", `This task needs a model: ${why}.`, "Nothing was changed.");
}

function separateFiles(task: string): { files: string[]; words: string[] } {
  const tokens = [...task.matchAll(WORD)].map(
    ([bare, ...quoted]) => quoted.find(Boolean) ?? bare.replace(/(?<=[^./])[.:;!?]$/, ""),
  );
  const files: string[] = [];
  const words: string[] = [];
  for (const [index, token] of tokens.entries()) {
    const listed = files.length > 0 && files.at(-1) === tokens[index - (tokens[index - 1] === "and" ? 2 : 1)];
    const placed = listed || PLACE_WORD.test(words.findLast((word) => word !== "the") ?? "");
    const isFolder = FOLDER_WORD.test(tokens[index + 1] ?? "") || USUAL_FOLDER.test(token) || token === ".";
    if (looksLikePath(token) || (placed && isFolder && !/^(?:the|this|all)$/i.test(token))) {
      files.push(token);
      while (/^(?:the|files?|and)$/i.test(words.at(-1) ?? "")) words.pop();
      if (!listed && PLACE_WORD.test(words.at(-1) ?? "")) words.pop();
    } else if (!(listed && FOLDER_WORD.test(token))) {
      words.push(token);
    }
  }
  return { files: [...new Set(files)], words };
}

function looksLikePath(token: string): boolean {
  return isScriptPath(token) || (!CODE_WORD.test(token) && /[/\\*]|\w\.[a-z]\w*$/i.test(token));
}
