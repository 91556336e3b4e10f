import { matchEnd } from "../../text/scanning";
import type { Part } from "../part";

/** The start of a statement that defines something. */
export interface Head extends Pick<Part, "kind" | "name"> {
  /** The offset of its body's brace, or of a place on its last line. */
  end: number;
}

interface Script {
  text: string;
  /** The text with its comments and strings masked. */
  code: string;
  closers: ReadonlyMap<number, number>;
}

const sticky = (...parts: Parameters<typeof String.raw>) => new RegExp(String.raw(...parts), "yd");

const NAME = "[\\w$\\xc0-\\uffff]+";
const MODIFIER = "(?:public|protected|private|static|final|abstract|sealed|synchronized|native|default)";
const MODIFIERS = String.raw`(?:(?:${MODIFIER}|@[\w.]+)\s+){0,6}`;
const GENERICS = String.raw`<[\w\s<>,.?&[\]]{0,200}>`;
const TYPE_NAME = String.raw`(?!(?:return|new|else|throw|assert|println|print)\b)[\w.]+(?:${GENERICS})?(?:\[\])*`;

const TYPE = sticky`${MODIFIERS}@?(class|interface|trait|enum|record)\s+(${NAME})[^{};=]{0,1000}(?=\{)`;
const METHOD = sticky`(${MODIFIERS}(?:def )?(?:${GENERICS} *)?(?:${TYPE_NAME} +)?)(${NAME}|" *") *(?=\()`;
const BEFORE_BODY = /\s*(?:throws\s[\w\s.,]{1,300})?(?=\{)/y;
const NO_BODY = /[ \t]*(?:throws [\w .,]{1,300}|default .*)?(?=[;}\r\n]|$)/y;
const CONSTANT = sticky`(?:\w+ )?(?:static final|final static) (?:${TYPE_NAME} )?(\w+) *=`;
const CLOSURE = sticky`(?:def |Closure |ext\.)(\w+) *= *(?=\{)`;
const TASK = sticky`task +(\w+)|(?:task|stage|tasks\.(?:register|create|named)) ?\(? ?(" *")`;
const BLOCK = sticky`(?!(?:try|do|else|finally)\b)([\w.]+) *(?=\{)`;

export function holdsMembers({ kind }: Pick<Part, "kind">): boolean {
  return kind === "class" || kind === "interface" || kind === "trait" || kind === "enum";
}

export function headAt(
  { text, code, closers }: Script,
  at: number,
  owner: Part | undefined,
  isTop: boolean,
): Head | undefined {
  /** The name is the last group that took part, read from the text, since a quoted one is masked. */
  const read = (pattern: RegExp) => {
    pattern.lastIndex = at;
    const match = pattern.exec(code);
    const span = match?.indices?.findLast((group) => group !== undefined);
    return (
      span && { first: match?.[1] ?? "", name: text.slice(...span).replace(/^["']|["']$/g, ""), end: pattern.lastIndex }
    );
  };
  const as = (kind: Part["kind"], found: ReturnType<typeof read>) =>
    found && { kind, name: found.name, end: found.end };
  const isMember = owner !== undefined && holdsMembers(owner);

  const type = read(TYPE);
  if (type)
    return as(
      type.first === "interface" || type.first === "trait" || type.first === "enum" ? type.first : "class",
      type,
    );
  const task = isMember ? undefined : read(TASK);
  if (task) return as("target", task);
  const method = isMember || isTop ? read(METHOD) : undefined;
  if (method && (method.first !== "" || `.${owner?.name}`.endsWith(`.${method.name}`))) {
    const afterParameters = (closers.get(method.end) ?? method.end) + 1;
    const body = matchEnd(BEFORE_BODY, code, afterParameters);
    const end = body === -1 && isMember ? matchEnd(NO_BODY, code, afterParameters) : body;
    if (end !== -1) return as(isMember ? "method" : "function", { ...method, end });
  }
  if (isMember) return as("constant", read(CONSTANT));
  return isTop ? (as("function", read(CLOSURE)) ?? as("section", read(BLOCK))) : undefined;
}
