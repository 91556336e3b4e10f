export const SEPARATOR = 1;
export const LOWER = 2;
export const UPPER = 3;
export const DIGIT = 4;
/** `_` and `$`: inside an identifier, between its words. */
export const JOINER = 5;
/** A combining accent, which is passed over. */
export const MARK = 6;
/** Of a script that is written without spaces. */
export const UNSPACED = 7;

/** The class of each UTF-16 unit that has been met, and the unit in lower case and without its accent. */
export const classes = new Uint8Array(0x10000);
export const folded = new Uint16Array(0x10000);

/** Fills both tables for a unit. */
export function characterClass(code: number): void {
  const character = String.fromCharCode(code);
  const kind = classOf(character);
  classes[code] = kind;
  folded[code] = kind === UNSPACED ? code : character.toLowerCase().normalize("NFD").charCodeAt(0);
}

function classOf(character: string): number {
  if (character === "_" || character === "$") return JOINER;
  if (character >= "0" && character <= "9") return DIGIT;
  if (character < "\x80") return /[a-z]/.test(character) ? LOWER : /[A-Z]/.test(character) ? UPPER : SEPARATOR;
  if (/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー]/u.test(character)) return UNSPACED;
  if (/\p{M}/u.test(character)) return MARK;
  return /\p{Lu}/u.test(character) ? UPPER : /\p{L}/u.test(character) ? LOWER : SEPARATOR;
}
