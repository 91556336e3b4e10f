import { ASSIGNMENT, BACKTICKS, editing, NO_STATEMENT } from "../editing";

const MODIFIERS = "(?:(?:export|default|declare|public|private|protected|static|abstract|override|readonly|async) )*";
const NAME = String.raw`[\p{L}_$#][\p{L}\d_$]*`;
const line = (pattern: string) => new RegExp(`^${MODIFIERS}${pattern}`, "u");

export const ECMASCRIPT_EDITING = editing({
  definitions: [
    line(String.raw`(?:function ?\*?|class|interface|(?:const )?enum|namespace|type) ?(?<=[ *])(${NAME})`),
    line(
      String.raw`(?:const |let |var )?([\w$.#]+)(?:: [^=]+)? ?[=:] (?:async )?(?:function\b|(?:\w+|(?:<.*>)?\(.*\)(?:: [^=]+)?) =>)`,
    ),
    line(
      String.raw`${NO_STATEMENT}(?!function\b)((?:[gs]et )?\*?${NAME})(?:<[^()]*>)? ?\((?!.*\bfunction\b).*\)(?:: ?[^=]+)? ?\{(?:.*\},?)?$`,
    ),
    new RegExp(String.raw`^(?=[a-z]+ |constructor)${MODIFIERS}(${NAME})(?:<[^()]*>)?\($`, "u"),
    // A test or a route is known by the string that it starts with.
    /^([\w$.]+\((?:"[^"]*"|'[^']*'|`[^`]*`)), .*(?:=>|\bfunction\b.*) ?\{$/,
  ],
  declarations: [line(`(?:const|let|var) (${NAME}|\\[[^=]*\\]|\\{[^=]*\\})`), line(`#?${ASSIGNMENT.source.slice(1)}`)],
  imports: [
    /^import\b(?:.* from)? ["']([^"']+)["']/,
    /^(?:const|let|var) [^=]+= require\(["']([^"']+)["']\)/,
    /^import (?:type )?()\{$/,
  ],
  decorator: /^@\w[\w.]*(?:\(.*[)({])?$/,
  longStrings: [BACKTICKS],
  // A regular expression may hold a lone quote or bracket.
  shortStrings:
    /"(?:\\.|[^"\\])*"|(?<!\w)'(?:\\.|[^'\\])*'|(?<=^|[=(,:!&|[] ?|return )\/(?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\[])+\//,
  trustedGrammar: true,
  loadParser: async () => (await import("./faults")).babelFaults,
  boilerplate: /^["']use (?:strict|client|server)["']/,
});
