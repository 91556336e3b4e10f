/**
 * Parsing is most of the cost of an index, and most code lies in bodies that define nothing. These rules say what an
 * outline can do without. Every line keeps its number.
 */
export type Skimming = IndentedSkimming | BracedSkimming;

interface Literals {
  /** Matches a comment or a string. */
  literal: RegExp;
  /** Matches where literals nest past what `literal` can follow. Then a syntax error is checked against the whole text. */
  mayMisread?: RegExp;
}

export interface IndentedSkimming extends Literals {
  layout: "indented";
  /** Matches at the start of a statement that opens a definition. */
  definition: RegExp;
}

export interface BracedSkimming extends Literals {
  layout: "braced";
  /** Tested on the text between the last `;`, `{` or `}` and a `{`: does that brace open code or data? */
  opensBody: RegExp;
  /** A body in which this matches may define something, and is kept. */
  mayDefine?: RegExp;
  /** Made in turn on what is left, where macros or new syntax would mislead the grammar. */
  rewrites?: readonly (readonly [pattern: RegExp, replacement: string])[];
}

export const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join("|"));

export const COMMENT = /\/\/[^\n]*|\/\*[\s\S]*?(?:\*\/|$)/;
export const STRING = /"(?:[^"\\\n]|\\\r?[\s\S])*"/;
const QUOTED = /'(?:[^'\\\n]|\\\r?[\s\S])*'/;
export const CHARACTER = /'(?:[^'\\\n]|\\.[\w{}]{0,9})'/;
const TEXT_BLOCK = /"""(?:[^\\]|\\[\s\S])*?"""/;

export const PYTHON: Skimming = {
  layout: "indented",
  literal: anyOf(/#[^\n]*/, TEXT_BLOCK, /'''(?:[^\\]|\\[\s\S])*?'''/, STRING, QUOTED),
  mayMisread: /\b[ft]["']/,
  definition: /(?:async[ \t]+)?def\s|class\s/,
};

export const GO: Skimming = {
  layout: "braced",
  literal: anyOf(COMMENT, STRING, CHARACTER, /`[^`]*`/),
  opensBody: /(?<!\b(?:struct|interface)\s*)$(?<=\S\s*)|^$/,
  mayDefine: /\n[ \t]*type [\w(]/,
};

export const RUST: Skimming = {
  layout: "braced",
  literal: anyOf(COMMENT, /\br(#*)"[\s\S]*?(?:"\1|$)/, /"(?:[^"\\]|\\[\s\S])*"/, CHARACTER),
  opensBody: /\b(?:fn|struct|enum|macro_rules!)\s/,
  mayDefine:
    /\n[ \t]*(?:(?:pub\S*|async|const|unsafe|extern \S+) )*(?:fn|struct|enum|trait|impl|type|mod|macro_rules!)[ <]/,
  rewrites: [
    // The grammar takes a macro's argument for mere tokens, and an `extern` block's contents for items.
    [
      /^([ \t]*)[\w:]+! ?\{(?=[ \t]*\r?\n\s*(?:#!?\[|(?:pub|async|const|static|unsafe|fn|struct|enum|trait|impl|type|mod|use)\b|\w+![ {]))/gm,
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

export const CSHARP: Skimming = {
  layout: "braced",
  literal: anyOf(COMMENT, /"""[\s\S]*?"""/, /@\$?"(?:[^"]|"")*"/, STRING, CHARACTER),
  opensBody:
    /^(?![\s\S]*\b(?:class|struct|interface|enum|record|namespace)\s+(?!where\b)[\w@])[^)]*\)\s*(?:where\b[^=]*)?$/,
  mayDefine:
    /\n[ \t]*(?:static |async )*(?!(?:return|await|new|else|throw)\b)[\w<>[\]?,.]+ \w+(?:<.*>)?\(.*\)\s*(?:\{|=>)/,
};

export const KOTLIN: Skimming = {
  layout: "braced",
  literal: anyOf(COMMENT, /"""[\s\S]*?"""+/, STRING, CHARACTER, /`[^`\n]*`/),
  opensBody: /\b(?:fun|init)\b(?![\s\S]*\b(?:class|interface|object)\b)/,
  mayMisread: /\$\{[^}\n]*"/,
  mayDefine: /\b(?:fun|class|interface)\s/,
  // After another annotation, the grammar takes this for an expression.
  rewrites: [[/\bannotation(?= class\b)/g, "open"]],
};

/** A string with strings in it: `"\(names["first"])"`. */
const INTERPOLATED = /"(?:[^"\\\n]|\\[^(\n]|\\\((?:[^"()\n]|"[^"\n]*"|\([^()\n]*\))*\))*"/;

export const SWIFT: Skimming = {
  layout: "braced",
  literal: anyOf(COMMENT, /(#{1,8})"[\s\S]*?(?:"\1|$)/, TEXT_BLOCK, INTERPOLATED, STRING, /`[^`\n]*`/),
  opensBody: /\b(?:func|init|deinit|var|let)\b(?![\s\S]*\b(?:class|struct|enum|protocol|extension|actor)\s)/,
  mayDefine: /\b(?:func|class|struct|enum|typealias|didSet|willSet)\s|^\{\s*get\b/,
  // What is newer than the grammar.
  rewrites: [
    [/~(?=Copyable\b|Escapable\b)|\b(?:consuming|borrowing|sending) (?=\w)|(?<=\bthrows)\([\w. ]+\)/g, ""],
    [/\bmacro( \w+[<(][^#]{0,2000}?)\s*=\s*#externalMacro\([^()]*\)/g, "func$1 {}"],
  ],
};

/** After these, a slash opens a regular expression. */
const REGULAR_EXPRESSION = /\/(?<=(?:[(,=:[!&|?{;]|\breturn|=>)\s*\/)(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.){0,200}\])+\//;
const TEMPLATE = /`(?:[^`\\$]|\\[\s\S]|\$\{(?:[^{}`]|`[^`]*`|\{[^{}]*\})*\}|\$)*`/;

export const ECMASCRIPT: Skimming = {
  layout: "braced",
  literal: anyOf(COMMENT, STRING, QUOTED, TEMPLATE, REGULAR_EXPRESSION),
  // A brace, a slash or a template in a template; JSX; a regular expression that looks like a division.
  mayMisread: /\$\{[^}]{0,200}(?:[{`]|\(\/)|<\/\w+>|\) \/\S/,
  opensBody: /(?:[)=(,[]|=>|\belse|\btry|\breturn|\):[\w\s<>[\]|.,]*\w[>\]]*)\s*$/,
  mayDefine:
    /\b(?:class|interface|enum)\s|\btype [\w$]|\bfunction(?:\s*\*|\s+\w)|[=:]\s*(?:async\s*)?(?:function\b|<|(?:\w+|\((?:[^()]|\([^()]*\))*\))\s*(?::[^=;]{1,200})?=>)|\b(?:describe|it|test|suite|context|useCallback|memo|forwardRef|debounce|throttle|memoize|once)[.(<]|(?:[{,]|\*\/|\/\/.{0,300}\r?\n)\s*(?:(?:async|get|set)\s+|\*\s*)*(?!(?:if|for|while|switch|function)\b)(?:[\w$]+|\[[^\]\n]{1,80}\]|"[^"\n]*"|'[^'\n]*')\s*(?:<.{1,200}>)?\((?:[^()]|\([^()]*\))*\)\s*[{:]|\.prototype\s*=/,
};
