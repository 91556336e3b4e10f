/** What the first line of a fence says about the edit inside it. */
export interface FenceAttributes {
  path: string;
  instructions?: string;
  base?: string;
  create?: boolean;
}

const KEY = /(?:^|\s)([a-z_]+)=/gi;
const QUOTED = /"((?:[^"\\]|\\.)*)"(?=\s|$)|'([^']*)'(?=\s|$)/y;
const KNOWN_KEYS = ["filepath", "instruction", "instructions", "base", "create"];

export function namesFile(info: string): boolean {
  return /(?:^|\s)filepath=/i.test(info);
}

/** Reads `lang filepath=PATH instruction=TEXT`. A value is quoted, or runs to the next key. */
export function fenceAttributes(info: string): FenceAttributes {
  const values = new Map<string, string>();
  let open: { key: string; start: number } | undefined;
  let readUpTo = 0;
  const close = (end: number) => open && values.set(open.key, info.slice(open.start, end).trim());

  for (const match of info.matchAll(KEY)) {
    const key = (match[1] ?? "").toLowerCase();
    // A bare instruction is prose, and may well say `timeout=5`.
    const isProse = open?.key.startsWith("instruction") && !KNOWN_KEYS.includes(key);
    if (match.index < readUpTo || isProse || values.has(key) || key === open?.key) continue;
    close(match.index);
    open = { key, start: match.index + match[0].length };
    QUOTED.lastIndex = open.start;
    const quoted = QUOTED.exec(info);
    if (!quoted) continue;
    values.set(key, quoted[2] ?? (quoted[1] ?? "").replaceAll('\\"', '"'));
    [open, readUpTo] = [undefined, QUOTED.lastIndex];
  }
  close(info.length);

  return {
    path: values.get("filepath") ?? "",
    instructions: values.get("instruction") ?? values.get("instructions"),
    base: values.get("base"),
    create: values.get("create")?.toLowerCase() === "true",
  };
}
