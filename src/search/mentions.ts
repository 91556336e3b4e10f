/** An identifier that a query names. */
export interface NameMention {
  name: string;
  /** What stood before it: `["db", "Model"]` for `db.Model.save`. */
  qualifiers: string[];
  /** From 0 to 1: how likely it is that the query is about this name. */
  weight: number;
}

/** A file that a query names, perhaps in a stack frame. The path is as written: absolute, partial or a bare name. */
export interface PathMention {
  path: string;
  line?: number;
  /** The function that the frame was in. */
  symbol?: string;
  /** From 0 to 1. The innermost frame of a trace counts most. */
  weight: number;
}

const IDENTIFIER = String.raw`[\p{L}_$][\p{L}\p{N}_$]*`;
const SEPARATOR = /\.|::|#|->|\\/;
const CHAIN = new RegExp(`${IDENTIFIER}(?:(?:${SEPARATOR.source})${IDENTIFIER})*`, "gu");
const WHOLE_CHAIN = new RegExp(`^${CHAIN.source}(?:\\(\\)|[?!])?$`, "u");

export function isIdentifier(text: string): boolean {
  return WHOLE_CHAIN.test(text);
}

const IN_TITLE = 1;
const IN_BODY = 0.5;
const AS_QUALIFIER = 0.5;
/** A capitalised word inside a sentence may be a class, or just a proper noun. */
const CAPITALISED = 0.4;

/** The words that are written like code: with an inner capital, an underscore or a dot, called, or in backticks. */
export function nameMentions(text: string, titleEnd: number): NameMention[] {
  const mentions = new Map<string, NameMention>();
  const alone = isIdentifier(text);
  for (const { 0: chain, index } of text.matchAll(CHAIN)) {
    const parts = chain.split(SEPARATOR).slice(-4);
    const before = text.slice(Math.max(0, index - 2), index);
    if (/[/\\\d]$/.test(before) || text[index + chain.length] === "/") continue;
    const isCode =
      alone ||
      parts.length > 1 ||
      /_|\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}{2}/u.test(chain) ||
      before.endsWith("`") ||
      text[index + chain.length] === "(";
    if (!isCode && !/^\p{Lu}\p{Ll}/u.test(chain)) continue;
    for (const [at, name] of parts.entries()) {
      const weight =
        (index < titleEnd ? IN_TITLE : IN_BODY) *
        (at < parts.length - 1 ? AS_QUALIFIER : 1) *
        (isCode ? 1 : CAPITALISED);
      const key = parts.slice(0, at + 1).join(".");
      if (weight > (mentions.get(key)?.weight ?? 0))
        mentions.set(key, { name, qualifiers: parts.slice(0, at), weight });
    }
  }
  return [...mentions.values()];
}

const PYTHON_FRAME = /File "([^"\n]{1,300})", line (\d+)(?:, in ([\w.]+))?/g;
const PATH =
  /(?<![\w./\\@+-])((?:[\w.@+-]{0,80}[/\\]){0,20}[\w@+-][\w.@+-]{0,80}\.[a-z]\w{0,6})(?![\w/])(?:(?::|\(|#L| line | on line )(\d+))?/gi;
const OUTER_FRAME_DECAY = 0.75;

export function pathMentions(text: string): PathMention[] {
  const python = [...text.matchAll(PYTHON_FRAME)].reverse();
  const others = [...text.replace(PYTHON_FRAME, "").matchAll(PATH)];
  // Python prints the innermost frame last, and nearly everything else first.
  return [python, others].flatMap((matches) => {
    let weight = 1 / OUTER_FRAME_DECAY;
    return matches.map(([, written = "", line, symbol]) => {
      const path = written.replaceAll("\\", "/");
      if (line === undefined) return { path, weight: 1 };
      weight *= OUTER_FRAME_DECAY;
      return { path, line: Number(line), symbol, weight };
    });
  });
}

const QUOTED = /"([^"\n]{12,200})"|(?<!\w)'([^'\n]{12,200})'(?!\w)|“([^”\n]{12,200})”/g;
const MESSAGE = /(?:error|exception|warning|panic|fatal)\w{0,20}: ([^\n]{12,300})/gi;

/** Sentences that may stand in the code word for word: quoted text, and what follows `SomeError:`. */
export function messageMentions(text: string): string[] {
  const found = [...text.matchAll(MESSAGE), ...text.matchAll(QUOTED)].map((match) => match.slice(1).join("").trim());
  return [...new Set(found)].filter((message) => message.split(" ").length >= 3);
}
