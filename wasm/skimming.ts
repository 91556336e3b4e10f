/**
 * Parsing is most of the cost of an index, and most code lies in bodies that define nothing. These rules say what an
 * outline can do without. Every line keeps its number.
 */
export type Skimming = IndentedSkimming | BracedSkimming;

export interface IndentedSkimming {
  layout: "indented";
  /** Matches a comment or a string. */
  literal: RegExp;
  /** Matches at the start of a statement that opens a definition. */
  definition: RegExp;
  /** What starts a decorator. */
  decorator: string;
}

export interface BracedSkimming {
  layout: "braced";
  /** Matches a comment or a string. */
  literal: RegExp;
  /** Tested on the text between the last `;`, `{` or `}` and a `{`: does that brace open code or data? */
  opensBody: RegExp;
  /** A body in which this matches may define something, and is kept. */
  mayDefine?: RegExp;
  /** Made in turn on what is left, where macros would mislead the grammar. */
  rewrites?: readonly (readonly [pattern: RegExp, replacement: string])[];
}

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join("|"));

const COMMENT = /\/\/[^\n]*|\/\*[\s\S]*?\*\//;
const STRING = /"(?:[^"\\\n]|\\\r?[\s\S])*"/;
const QUOTED = /'(?:[^'\\\n]|\\\r?[\s\S])*'/;
const CHARACTER = /'(?:[^'\\\n]|\\.[\w{}]{0,9})'/;
const TEXT_BLOCK = /"""(?:[^\\]|\\[\s\S])*?"""/;

export const PYTHON: Skimming = {
  layout: "indented",
  literal: anyOf(/#[^\n]*/, TEXT_BLOCK, /'''(?:[^\\]|\\[\s\S])*?'''/, STRING, QUOTED),
  definition: /(?:async[ \t]+)?def\s|class\s/,
  decorator: "@",
};

export const GO: Skimming = {
  layout: "braced",
  literal: anyOf(COMMENT, STRING, CHARACTER, /`[^`]*`/),
  opensBody: /(?<!\b(?:struct|interface)\s*)$(?<=\S\s*)|^$/,
  mayDefine: /\n\s*type [\w(]/,
};

export const RUST: Skimming = {
  layout: "braced",
  literal: anyOf(COMMENT, /\br(#*)"[\s\S]*?"\1/, /"(?:[^"\\]|\\[\s\S])*"/, CHARACTER),
  opensBody: /\b(?:fn|struct|enum|macro_rules!)\s/,
  mayDefine:
    /\n\s*(?:(?:pub\S*|async|const|unsafe|extern \S+) )*(?:fn|struct|enum|trait|impl|type|mod|macro_rules!)[ <]/,
  rewrites: [
    // The grammar takes a macro's argument for mere tokens, and an `extern` block's contents for items.
    [
      /^([ \t]*)[\w:]+! ?\{(?=\r?\n\s*(?:#\[|(?:pub|async|const|static|unsafe|fn|struct|enum|trait|impl|type|mod|use)\b|\w+! ?\{))/gm,
      "$1extern {",
    ],
  ],
};

export const JAVA: Skimming = {
  layout: "braced",
  literal: anyOf(COMMENT, TEXT_BLOCK, STRING, CHARACTER),
  opensBody: /^(?![\s\S]*\b(?:class|interface|enum|record|new)\s)[^)]*\)[\w\s,.]*$/,
  mayDefine: /\b(?:class|interface|enum|record) [A-Z]|\bnew [\w.<>?, ]+\([^;{]*\)\s*\{/,
};

const DIRECTIVE = /(?<=^|\n)[ \t]*#(?:[^\n\\/]|\\\r?[\s\S]|\/\*[\s\S]*?\*\/|\/)*/;
const MACRO = String.raw`\b_*[A-Z][A-Z0-9]*_[A-Z0-9_]+\b`;
const ARGUMENTS = String.raw`(?:\((?:[^()\n]|\((?:[^()\n]|\([^()\n]*\))*\))*\))`;
const macros = (source: string) => new RegExp(source, "gm");

export const C_FAMILY: Skimming = {
  layout: "braced",
  literal: anyOf(COMMENT, DIRECTIVE, /\bR"([^\s()]*)\([\s\S]*?\)\1"/, STRING, CHARACTER),
  opensBody:
    /^(?![\s\S]*\b(?:namespace|extern\s*")[^()]*$)(?![\s\S]*\b(?:class|struct|union|enum)\s[^(]*$(?<!=\s*))(?![\s\S]*(?:^|[\n>;:])\s*(?:typedef\s+)?(?:class|struct|union)\s+(?:[A-Z_]+\(|__|alignas|\w+\s*[:<]|\w+\s+final))(?:[^)]*\)|[\s\S]*=\s*$)/,
  rewrites: [
    // Both branches of a condition hold definitions, and it may stand in the middle of one.
    [/^[ \t]*#[ \t]*(?:if|el|endif|include|pragma|undef|error)(?:.*\\\r?\n)*.*/gm, ""],
    // A macro's value is text to the grammar, but comments and line breaks in it confuse it.
    [/^([ \t]*#[ \t]*define[ \t]+\w+\b(?:\([^)]*\))?)(?=[ \t]*\S)(?:.*\\\r?\n)*.*/gm, "$1 0"],
    // Alone on a line: `LIB_BEGIN_NAMESPACE`.
    [macros(String.raw`^[ \t]*${MACRO}${ARGUMENTS}?[ \t]*\r?$(?!\s*\{)`), ""],
    // After parameters: `void lock() LIB_EXCLUDES(mutex);`.
    [
      macros(
        String.raw`(?<=\)(?:\s+(?:const|noexcept|override))*\s+)(?<!#.*)(?:(?:${MACRO}|__[a-z_]+\b)${ARGUMENTS}?\s*)+(?=[;{=:]|->|override)`,
      ),
      "",
    ],
    // Before a name: `class LIB_API Cart`.
    [macros(String.raw`(?<=\b(?:class|struct)\s+)${MACRO}${ARGUMENTS}?(?=\s+(?!final\b)\w+\s*(?:[:{<]|final\b))`), ""],
    // Before a type: `LIB_INLINE int total()`.
    [macros(String.raw`${MACRO}(?<!#.*)${ARGUMENTS}?(?=[ \t]+(?:\w+(?:\s+[\w~]|\s*[*&<]|::\w+[\s<*&])|~))`), ""],
    // Among the types: `static int __init start(void __user *data)`.
    [
      /\b(?:__[a-z_]+\b(?<!_t|__)|asmlinkage|noinline|notrace)(?<!(?:#.*|struct|union|enum|class|namespace)\s+\w+)(?<=(?:\w[ \t*]+|^)\w+)(?=\s+[\w*]|[ \t]*[=;](?<=\w[ \t*]+\w+(?:\[\w*\])?[ \t]+\w+[ \t]*.)(?<!(?:static|const|unsigned|struct)\s+\w+\s+\w+\s*.))/gm,
      "",
    ],
    // A macro that makes a function has no return type: `SYSCALL_DEFINE1(close, int, fd) {`.
    [macros(String.raw`^(?<=(?:^|[;}])\s*\n)(${MACRO}${ARGUMENTS}\s*\{)`), "void $1"],
  ],
};
