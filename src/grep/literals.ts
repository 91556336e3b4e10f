import type { Hir } from "rregex";

/** Texts of which every match holds at least one, perhaps in another case. */
export type Alternatives = string[];

/** What a line must hold to match a pattern: one text from each of these. */
export function requiredLiterals({ kind }: Hir): Alternatives[] {
  switch (kind["@variant"]) {
    case "Capture":
      return requiredLiterals(kind["@values"][0].sub);
    case "Repetition":
      return kind["@values"][0].min > 0 ? requiredLiterals(kind["@values"][0].sub) : [];
    case "Alternation": {
      const branches = kind["@values"][0].map((branch) => mostTelling(requiredLiterals(branch)));
      return branches.every((branch) => branch !== undefined) ? [branches.flat()] : [];
    }
    case "Concat":
      return ofSequence(kind["@values"][0]);
    default: {
      const text = textOfLiteral({ kind });
      return text === undefined ? [] : [[text]];
    }
  }
}

/** The alternatives whose shortest text is longest, and so likely rarest. */
export function mostTelling(required: readonly Alternatives[]): Alternatives | undefined {
  const shortest = (texts: Alternatives) => Math.min(...texts.map(({ length }) => length));
  return required.toSorted((a, b) => shortest(b) - shortest(a))[0];
}

function ofSequence(parts: readonly Hir[]): Alternatives[] {
  const required: Alternatives[] = [];
  let run = "";
  for (const part of parts) {
    const text = textOfLiteral(part);
    if (text === undefined) required.push(...(run === "" ? [] : [[run]]), ...requiredLiterals(part));
    run = text === undefined ? "" : run + text;
  }
  return run === "" ? required : [...required, [run]];
}

/** With `(?i)` each letter is a class of its cases. */
function textOfLiteral({ kind }: Pick<Hir, "kind">): string | undefined {
  if (kind["@variant"] === "Literal") return Buffer.from(kind["@values"][0]["@values"][0]).toString();
  const set = kind["@variant"] === "Class" ? kind["@values"][0] : undefined;
  const ranges = set?.["@variant"] === "Unicode" ? set["@values"][0].ranges : [];
  const letter = ranges[0]?.start ?? "";
  if (!/^[A-Z]$/.test(letter)) return undefined;
  const sameLetter = new RegExp(`^${letter}$`, "iu");
  return ranges.every(({ start, end }) => start === end && sameLetter.test(start)) ? letter : undefined;
}
