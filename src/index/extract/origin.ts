/** Who or what wrote a file, as far as its text tells. */
export type Origin = "written" | "generated" | "minified";

const HEADER_CHARACTERS = 1000;
const GENERATED_HEADER =
  /@generated|do not (edit|modify)|(auto|automatically|machine)[- ]?generated (by|from|file|code)|(file|code) (is|was) (auto-?|automatically )?generated|generated (automatically|by the protocol buffer)/i;

const MIN_MINIFIED_CHARACTERS = 2000;
const MINIFIED_LINE_CHARACTERS = 500;

/** Prose may have a whole paragraph on each line, but it has a space every few letters. */
const MAX_MINIFIED_SPACE_SHARE = 0.1;

export function originOf(text: string, lineCount: number): Origin {
  if (text.length > MIN_MINIFIED_CHARACTERS && text.length / lineCount > MINIFIED_LINE_CHARACTERS) {
    const sample = text.slice(-MIN_MINIFIED_CHARACTERS);
    if (sample.split(" ").length < sample.length * MAX_MINIFIED_SPACE_SHARE) return "minified";
  }
  return GENERATED_HEADER.test(text.slice(0, HEADER_CHARACTERS)) ? "generated" : "written";
}
