import { type Result, refuse } from "../../base/refusal";

/** What a diff or patch says about one file. A path is undefined on the side where the file does not exist. */
export interface FileSection {
  from: string | undefined;
  to: string | undefined;
  /** A new file is to be executable. */
  executable?: boolean;
  /** The hunks' lines. */
  body: string[];
}

export const PATCH_START = /^\s*\*\*\* (Begin Patch[\s*]*$|(Update|Add|Delete) File:)/;
const PATCH_FILE = /^\*\*\* (Update|Add|Delete) File:(.*)$/;
const PATCH_MOVE = /^\*\*\* Move to:(.*)$/;
const SPECIAL_MODE = /^(?:(?:new|deleted) file mode|(?:old|new) mode|index \S+) 1[26]0000$/;
/** `a/` and `b/`, or what `diff.mnemonicPrefix` puts in their place. */
const PREFIX = /^[abciow12]\//;
const PATCH_END = /^\*\*\* End Patch[\s*]*$/;

/** Splits a `*** Begin Patch` envelope. */
export function patchSections(lines: readonly string[]): Result<{ sections: FileSection[] }> {
  const sections: FileSection[] = [];
  let section: FileSection | undefined;
  let open = false;
  for (const [at, written] of lines.entries()) {
    const line = isPaddedMarker(lines, at, section) ? written.trimStart() : written;
    const [, action, path] = PATCH_FILE.exec(line) ?? [];
    const moveTo = PATCH_MOVE.exec(line)?.[1];
    if (path !== undefined) {
      const name = path.trim();
      if (name === "") return refuse("malformed-edit", `"${line}" names no file.`, "Put the path after the colon.");
      section = { from: action === "Add" ? undefined : name, to: action === "Delete" ? undefined : name, body: [] };
      sections.push(section);
    } else if (line[0] === "*" && PATCH_START.test(line)) open = true;
    else if (PATCH_END.test(line)) [open, section] = [false, undefined];
    else if (section && moveTo?.trim()) section.to = moveTo.trim();
    else if (section) section.body.push(line);
    else if (open && line.trim() !== "") {
      return refuse("malformed-edit", "The patch has lines before any file.", 'Begin with "*** Update File: PATH".');
    }
  }
  if (open) return refuse("malformed-edit", 'The patch is cut off: it has no "*** End Patch".', "Send it whole.");
  if (sections.length > 0) return { ok: true, sections };
  return refuse("malformed-edit", "The patch names no file.", 'Add "*** Update File: PATH" and its hunks.');
}

/** Models indent the markers. One with a single space may be a hunk's context, unless it stands where a marker must. */
function isPaddedMarker(lines: readonly string[], at: number, section: FileSection | undefined): boolean {
  const text = lines[at]?.trimStart() ?? "";
  if (![PATCH_START, PATCH_MOVE, PATCH_END].some((marker) => marker.test(text))) return false;
  if (!section?.body.length || section.from === undefined) return true;
  if (PATCH_END.test(text)) return !lines.slice(at + 1).some((line) => PATCH_END.test(line.trimStart()));
  return (
    !/^ \*/.test(lines[at] ?? "") ||
    /^(?:@@|\s*\*\*\* )/.test(lines[at + 1] ?? "") ||
    (text.includes("Add File:") && lines[at + 1]?.[0] === "+")
  );
}

/** Whether a unified diff's header for one file starts at this line. */
export function startsDiffFile(lines: readonly string[], at: number): boolean {
  return lines[at]?.startsWith("diff --git ") || startsNames(lines, at);
}

/** A removed `-- a` above an added `++ b` looks the same, but no hunk header follows it. */
function startsNames(lines: readonly string[], at: number): boolean {
  if (!lines[at]?.startsWith("--- ") || !lines[at + 1]?.startsWith("+++ ")) return false;
  return at === 0 || (lines[at + 2]?.startsWith("@@") ?? false);
}

/** Splits a unified diff that starts with a file's header. */
export function diffSections(lines: readonly string[]): Result<{ sections: FileSection[] }> {
  const sections: FileSection[] = [];
  let section: FileSection = { from: undefined, to: undefined, body: [] };
  let inGitHeader = false;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? "";
    if (line.startsWith("diff --git ")) {
      section = { ...gitNames(line.slice("diff --git ".length)), body: [] };
      sections.push(section);
      inGitHeader = true;
    } else if (startsNames(lines, at)) {
      const names = withoutPrefixes(headerPath(line.slice(4)), headerPath((lines[++at] ?? "").slice(4)));
      if (inGitHeader) Object.assign(section, names);
      else {
        // Only git's headers can move a file: `diff old new` names two versions of one.
        section = { from: names.from && (names.to ?? names.from), to: names.to, body: [] };
        sections.push(section);
      }
      inGitHeader = false;
    } else if (/^(Binary files .* differ|GIT binary patch|copy from .*)$/.test(line)) {
      return refuse("unsupported-edit", `A diff that says "${line}" cannot be applied.`, "Use git apply.");
    } else if (inGitHeader && SPECIAL_MODE.test(line)) {
      return refuse("unsupported-edit", `"${line}" is the mode of a symbolic link or a submodule.`, "Use git apply.");
    } else if (inGitHeader && line.startsWith("new mode ")) {
      const remedy = "Use git apply, or leave out the two mode lines and run chmod.";
      return refuse("unsupported-edit", "The diff changes the mode of a file that exists.", remedy);
    } else if (line === "-- " && /^\d+\.\d+\S*( .*)?$/.test(lines[at + 1] ?? "")) {
      break; // The signature of git format-patch.
    } else if (inGitHeader && !line.startsWith("@@")) readGitHeader(line, section);
    else if (!/^(diff -|Index: |={60,}$)/.test(line)) {
      section.body.push(line);
      inGitHeader = false;
    }
  }
  return { ok: true, sections };
}

function readGitHeader(line: string, section: FileSection): void {
  if (line.startsWith("new file mode")) [section.from, section.executable] = [undefined, line.endsWith("755")];
  else if (line.startsWith("deleted file mode")) section.to = undefined;
  else if (line.startsWith("rename from ")) section.from = headerPath(line.slice("rename from ".length));
  else if (line.startsWith("rename to ")) section.to = headerPath(line.slice("rename to ".length));
}

function gitNames(names: string): Pick<FileSection, "from" | "to"> {
  const second = names.search(/ "?[bciow12]\//);
  const middle = second === -1 ? names.length >> 1 : second;
  return withoutPrefixes(headerPath(names.slice(0, middle)), headerPath(names.slice(middle + 1)));
}

function withoutPrefixes(from: string | undefined, to: string | undefined): Pick<FileSection, "from" | "to"> {
  const prefixed =
    from === undefined || to === undefined
      ? PREFIX.test(from ?? to ?? "") && !from?.startsWith("b/") && !to?.startsWith("a/")
      : PREFIX.test(from) && PREFIX.test(to) && from[0] !== to[0];
  return prefixed ? { from: from?.slice(2), to: to?.slice(2) } : { from, to };
}

/** Drops a time stamp, and undoes git's quoting, which writes each byte of an unusual name in octal. */
function headerPath(field: string): string | undefined {
  const name = (field.split("\t")[0] ?? "").trim();
  if (name === "/dev/null") return undefined;
  if (!/^".*"$/.test(name)) return name;
  return name.slice(1, -1).replace(/(?:\\[0-7]{3})+|\\(.)/g, (octals, escaped?: string) => {
    if (escaped !== undefined) return escaped === "t" ? "\t" : escaped;
    return Buffer.from((octals.match(/\d+/g) ?? []).map((octal) => Number.parseInt(octal, 8))).toString();
  });
}
