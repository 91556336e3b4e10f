import { LANGUAGES, type Language } from "../../wasm/languages";

/** The language of a file, or undefined when no grammar fits it. */
export function languageOf(path: string, _text: string): Language | undefined {
  const extension = /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase();
  return LANGUAGES.find((language) => extension !== undefined && language.extensions.includes(extension));
}

/** The language that a user means by a name or an extension. */
export function languageNamed(name: string): Language | undefined {
  const wanted = name.toLowerCase();
  return LANGUAGES.find((language) => language.id === wanted || language.extensions.includes(wanted));
}
