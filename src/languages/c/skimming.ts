import { anyOf, type BracedSkimming, CHARACTER, COMMENT, STRING } from "../skimming";

const REST_OF_DIRECTIVE = /(?:[^\n\\/"]+|\\\r?[\s\S]|"(?:[^"\\\n]|\\.)*"|\/\/.*|\/\*[\s\S]*?(?:\*\/|(?![\s\S]))|[/"])*/
  .source;
const DIRECTIVE = new RegExp(`#(?<=(?:^|\\n)[ \\t]*#)${REST_OF_DIRECTIVE}`);
const RAW_STRING = /\bR"([^\s()]*)\([\s\S]*?(?:\)\1"|$)/;

/** Text in which the brackets balance, up to a depth. `other` matches one piece of the rest. */
function balanced(open: string, close: string, other: string, depth: number): string {
  const inner = depth === 0 ? "" : `|${open}${balanced(open, close, other, depth - 1)}${close}`;
  return `(?:${other}${inner})*`;
}

const pattern = (...parts: Parameters<typeof String.raw>) => new RegExp(String.raw(...parts), "gm");

const MACRO = "\\b_*[A-Z][A-Z0-9]*_[A-Z0-9_]+\\b";
const IN_PARENTHESES = balanced("\\(", "\\)", "[^();#]", 4);
const ARGUMENTS = `(?:\\(${IN_PARENTHESES}\\))`;
const IN_ANGLES = balanced("<", ">", `[^<>();#]|${ARGUMENTS}`, 4);
const NOT_IN_DIRECTIVE = "(?<!#[ \\t]*define[ \\t]+\\w+\\(?)";

/** `class Cart`, `struct ALIGNED(8) cart`, `namespace shop`: what has members, whatever parentheses follow. */
const HOLDS_MEMBERS =
  /\b(?:namespace|extern\s*"|class|struct|union|enum)[^()=]*$|\b(?:class|struct|union)\s+(?:(?:[A-Z_]+|__\w+|alignas)\s*\(|[\w ]+(?::[^:]|<))/;

/** The grammars know nothing of a project's macros, so these take out the kinds that stand among declarations. */
export const C_SKIMMING: BracedSkimming = {
  layout: "braced",
  literal: anyOf(COMMENT, DIRECTIVE, RAW_STRING, STRING, CHARACTER),
  opensBody: new RegExp(`=\\s*$|^(?![\\s\\S]*(?:${HOLDS_MEMBERS.source}))[^)]*\\)`),
  mayDefine: /#[ \t]*define\s|\btypedef\s|\b(?:struct|union|enum|class)\s+\w+(?: final)?\s*[{:]/,
  rewrites: [
    // Both branches of a condition hold definitions, and it may stand in the middle of one.
    [pattern`^[ \t]*#[ \t]*(?:if|el|endif|include|pragma|undef|error)${REST_OF_DIRECTIVE}`, ""],
    [pattern`^([ \t]*#[ \t]*define[ \t]+\w+\b)(?=[ \t]*\S)${REST_OF_DIRECTIVE}`, "$1 0"],
    [pattern`^([ \t]*#[ \t]*define[ \t]+\w+)[ \t]+(?=\r?$)`, "$1"],
    // Qt's sections: `public slots:`, `signals:`.
    [pattern`\b(public|protected|private)\s+(?:slots|Q_SLOTS)(?=\s*:)`, "$1"],
    [pattern`^([ \t]*)(?:signals|Q_SIGNALS)(?=\s*:(?!:))`, "$1public"],
    // Parameters name nothing, and hold much of what the grammars stumble on.
    [pattern`\btemplate\s*<${IN_ANGLES}(?=>)`, "template <"],
    [pattern`\bdecltype\s*\(${IN_PARENTHESES}(?=\))`, "decltype(0"],
    [pattern`\b(?:static_assert|_Static_assert|alignas|__attribute(?:__)?|__asm__|__declspec)\s*${ARGUMENTS}`, ""],
    [pattern`\((?<=[a-z]\w*\(|\)\(|operator\W{1,3}\()(?=[^()]*?\w[ *&>]+\w)${IN_PARENTHESES}(?=\)(?!\())`, "("],
    // Alone on a line: `LIB_BEGIN_NAMESPACE`, `static DEFINE_MUTEX(lock);`.
    [pattern`^[ \t]*(?:${MACRO}:?|(?:static )?[A-Z_][A-Z0-9_]{3,}${ARGUMENTS};?)[ \t]*\r?$(?!\s*\{)`, ""],
    // After a declarator: `void lock() LIB_EXCLUDES(mutex);`, `int count LIB_GUARDED_BY(mutex);`.
    [
      pattern`(?:${MACRO}|\b__[a-z_]+\b)(?<=(?:\)|\)\s+const|noexcept|override)\s+\w+|[\]}] +\w+)${ARGUMENTS}?(?=\s*(?:[;{=:]|->|override|__|${MACRO}))`,
      "",
    ],
    [
      pattern`(?:${MACRO}(?=\()|\b__[a-z_]+\b)(?<=[\w>][ \t*&]+[a-z]\w*\s+\w+)(?<!\b(?:static|const|extern|inline|typedef|unsigned|struct|enum)\s+\w+\s+\w+)${ARGUMENTS}?(?=\s*[;=])`,
      "",
    ],
    // Before a name: `class LIB_API Cart`.
    [pattern`${MACRO}(?<=\b(?:class|struct)\s+\w+)${ARGUMENTS}?(?=\s+(?!final\b)\w+\s*(?:[:{<]|final\b))`, ""],
    // Before a type: `LIB_INLINE int total()`.
    [pattern`${MACRO}${NOT_IN_DIRECTIVE}${ARGUMENTS}?(?=[ \t]+(?:\w+(?:\s+[\w~]|\s*[*&<]|::\w+[\s<*&])|~))`, ""],
    // Before a constructor, which only its initialisers tell from a function.
    [pattern`${MACRO}(?=\s+\w+\(\s*\)\s*(?:noexcept\s*)?(?::|= d))|${MACRO}(?<=explicit \w+)`, ""],
    // Among the types: `static int __init start()`.
    [
      pattern`\b(?:__[a-z_]+\b(?<!_t|__|int|long|char)|asmlinkage|noinline|notrace)${NOT_IN_DIRECTIVE}(?<!\b(?:struct|union|enum|class|namespace)\s+\w+)(?:\([\w, ]*\))?(?:(?=\s+\w+\s+[\w*])|(?=\s+[\w*])(?<=[\w*][ \t]*\b\w+)(?<!\b(?:static|extern|inline|const|typedef)\s+\w+))`,
      "",
    ],
    // A calling convention: `DWORD WINAPI run(`.
    [
      pattern`\b(?:WINAPI|CALLBACK|APIENTRY|NTAPI|PASCAL|JNICALL|STDMETHODCALLTYPE)${NOT_IN_DIRECTIVE}(?=\s+\w+\s*\()`,
      "",
    ],
    // A macro that makes a function has no return type: `SYSCALL_DEFINE1(close, int, fd) {`.
    [pattern`^(?=[A-Z])(?<=(?:[;}\n]|^)\s*\n)(${MACRO}\(\w+(?:, ?\w+)?)${IN_PARENTHESES}(?=\)\s*\{)`, "void $1"],
  ],
};
