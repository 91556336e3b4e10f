/** Whether a path, relative to the rules' folder, is ignored (true), taken back in (false) or not mentioned. */
export type Matcher = (path: string, isFolder: boolean) => boolean | undefined;

interface Rule {
  pattern: RegExp;
  /** A pattern with a slash is matched against the whole path, any other against the last name alone. */
  anchored: boolean;
  negated: boolean;
  foldersOnly: boolean;
}

/**
 * Reads rules in the format of `.gitignore`. A path is judged alone, not by its parents: the walk has already judged
 * those, by rules from other files too.
 */
export function compileRules(text: string, ignoreCase: boolean): Matcher {
  const rules = text
    .split(/\r?\n/)
    .flatMap((line) => compileRule(line, ignoreCase) ?? [])
    .reverse();
  return (path, isFolder) => {
    const name = path.slice(path.lastIndexOf("/") + 1);
    const last = rules.find(
      (rule) => (isFolder || !rule.foldersOnly) && rule.pattern.test(rule.anchored ? path : name),
    );
    return last && !last.negated;
  };
}

function compileRule(line: string, ignoreCase: boolean): Rule | undefined {
  const trimmed = line.replace(/(\\.)| +$/g, "$1");
  if (trimmed === "" || trimmed.startsWith("#")) return undefined;
  const negated = trimmed.startsWith("!");
  const foldersOnly = trimmed.endsWith("/");
  const glob = trimmed.slice(negated ? 1 : 0, foldersOnly ? -1 : undefined);
  const source = glob.replace(/^\//, "").replace(GLOB_PART, translate);
  try {
    return {
      pattern: new RegExp(`^${source}$`, ignoreCase ? "is" : "s"),
      anchored: glob.includes("/"),
      negated,
      foldersOnly,
    };
  } catch {
    return undefined;
  }
}

const GLOB_PART = /(?<=^|\/)\*{2,}(?:\/|$)|\*+|\[[!^]?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|\\.|[^\w/]/gs;
const NEVER = "(?!)";

function translate(part: string, offset: number, glob: string): string {
  if (part.startsWith("*")) {
    if (part.endsWith("/")) return "(?:.*/)?";
    const isWholeEnd = part.length > 1 && offset + part.length === glob.length && (glob[offset - 1] ?? "/") === "/";
    return isWholeEnd ? ".+" : "[^/]*";
  }
  if (part === "?") return "[^/]";
  if (part === "[" || part === "\\") return NEVER;
  return part.startsWith("[") ? translateClass(part) : literal(part.slice(-1));
}

const NAMED_CLASSES: Record<string, string> = {
  alnum: "a-zA-Z0-9",
  alpha: "a-zA-Z",
  blank: " \\t",
  digit: "0-9",
  lower: "a-z",
  punct: "!-/:-@\\[-`{-~",
  space: "\\s",
  upper: "A-Z",
  xdigit: "0-9a-fA-F",
};

function translateClass(part: string): string {
  const negated = /^\[[!^]/.test(part);
  const members = part
    .slice(negated ? 2 : 1, -1)
    .replace(/\[:(\w+):\]|\\.|[^\w-]/gs, (member, name?: string) =>
      name === undefined ? literal(member.slice(-1)) : (NAMED_CLASSES[name] ?? ""),
    );
  return members === "" ? NEVER : `(?!/)[${negated ? "^" : ""}${members}]`;
}

function literal(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
