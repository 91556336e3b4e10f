const HEAD_CHARACTERS = 1024;

const DECLARATIONS = [
  // A comment on one of the first two lines, for Python, Ruby, Emacs or Vim.
  /^(?:.*\r?\n)??(?:[ \t]*#+[ \t]*(?:en)?|.*(?:-\*-.*?|\bfileen|file uses the following en))coding[ \t]*[:=][ \t]*([\w-]+)/,
  /^<\?xml\s[^<>]*encoding\s*=\s*["']([\w-]+)/,
  /^@charset "([\w-]+)/,
  /^\s*(?=<)(?:(?!<!--)[\s\S]|<!--(?:(?!-->)[\s\S])*-->)*?<meta\s[^<>]*charset\s*=\s*["']?([\w-]+)/i,
];

const LEGACY_NAME =
  /^(?:(?:iso|latin|windows|cp|ms|ibm|koi|gb|big|tis)[-_]?\d|euc|gbk|s(?:hift)?[-_]?jis|ks_?c|mac|(?:us-)?ascii$)/;

/**
 * The libraries' tables are those of Windows and browsers, which extend these standards. Each pattern matches, in hex,
 * the codes that a strict reader such as Python rejects or takes for another character.
 */
const EXTENSIONS: [name: RegExp, codes: RegExp][] = [
  [/^(?:gbk|cp936|ms936)/, /^80/],
  [/^mac.?roman/, /^(?:bd|db)/],
  [/^(?:gb_?2312|euc.?cn)/, /^(?:[89]|a0|f[89a-e]|..[4-9]|..a0|a1a[4a]|a2a|a2e3|a6d[9a-f]|a6[ef]|a8b[b-f]|a8c0)/],
  [/^s(?:hift)?.?jis/, /^(?:80|87|f|816[01]|817c|819[12]|81ca)/],
  [/^euc.?jp/, /^(?:ad|f[9a-c]|a1c[12]|a1dd|a1f[12]|a2cc|8fa2b7)/],
  [/^(?:euc.?kr|ks_?c)/, /^(?:[89]|a0|..[4-9]|..a0|a4d4)/],
  [/^big.?5$/, /^(?:[89]|a0|a14[5e]|a1c2|a1e3|a1f[23]|a24[12467]|a3[c-e]|c6[a-f]|c[78]|f9d[6-9a-f]|f9[ef]|f[a-e])/],
];

/** The encoding that a text says it is stored in, unless that is Unicode. */
export function declaredEncoding(text: string): string | undefined {
  const head = text.slice(0, HEAD_CHARACTERS);
  if (!/coding|charset/i.test(head)) return undefined;
  const label = DECLARATIONS.map((pattern) => pattern.exec(head)?.[1]).find(Boolean) ?? "";
  const name = label.toLowerCase().replace(/^(?:iso-(?=latin)|x-)|-(?:unix|dos|mac)$/g, "");
  return LEGACY_NAME.test(name) && !name.startsWith("iso-10646") ? name : undefined;
}

/** Whether one character's bytes lie outside the standard that a declaration names. */
export function isOutsideStandard(bytes: Buffer, declared: string): boolean {
  return EXTENSIONS.some(([name, codes]) => name.test(declared) && codes.test(bytes.toString("hex")));
}
