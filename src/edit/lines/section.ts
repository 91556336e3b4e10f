import { MAX_STUDIED_CHARACTERS } from "../limits";

// Style sheets, settings and documents have no definitions, but their sections have names that serve the same end.

/** `[name]` in TOML and INI, which runs to the next. A `[[list]]` repeats its name, so it has none. */
const TABLE = /^\[([^[\]"]+)\]$/;
const SECTIONS: [formats: RegExp, header: RegExp][] = [
  [/^(?:css|scss|less)$/, /^([^{}/]+?) ?\{$/],
  [/^ya?ml$/, /^([\w./-]+):(?: &\S+)?$/],
  [/^jsonc?$/, /^"([^"]+)": ?[[{]$/],
  [/^(?:toml|ini|cfg|conf)$/, TABLE],
];

/** Gives a function that tells the name of the section that a trimmed line opens, for a format that has sections. */
export function sectionNamer(format: string): ((text: string) => string | undefined) | undefined {
  const header = SECTIONS.find(([formats]) => formats.test(format))?.[1];
  return header && ((text) => (text.length > MAX_STUDIED_CHARACTERS ? undefined : header.exec(text)?.[1]));
}

export function isTable(text: string): boolean {
  return TABLE.test(text);
}
