import { LANGUAGES, type Language } from "../../wasm/languages";

const MAX_SHEBANG_CHARACTERS = 200;

/** The language of a file, or undefined when no grammar fits the whole of it. */
export function languageOf(path: string, text: string): Language | undefined {
  const extension = extensionOf(path);
  const candidates = LANGUAGES.filter((language) => language.extensions.includes(extension));
  if (candidates.length > 1) return candidates.find((language) => language.recognisedBy?.test(text) ?? true);
  const fileName = fileNameOf(path);
  return candidates[0] ?? LANGUAGES.find((language) => language.fileNames?.includes(fileName)) ?? scriptLanguage(text);
}

/** The language that a user means by a name or an extension. */
export function languageNamed(name: string): Language | undefined {
  const wanted = name.trim().toLowerCase().replace(/^\./, "");
  return LANGUAGES.find(
    ({ id, extensions, aliases }) => id === wanted || extensions.includes(wanted) || aliases?.includes(wanted),
  );
}

/** In lower case, without the dot. Empty when there is none. */
export function extensionOf(path: string): string {
  return /\.([^./\\]+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
}

function fileNameOf(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1).toLowerCase();
}

/** Reads `#!/bin/sh` and `#!/usr/bin/env -S python3.12 -u` alike. */
function scriptLanguage(text: string): Language | undefined {
  const words = /^#!(.*)/.exec(text.slice(0, MAX_SHEBANG_CHARACTERS))?.[1]?.trim().split(/\s+/) ?? [];
  const program = words.map(fileNameOf).find((word) => word !== "env" && !/^-|=/.test(word));
  return program === undefined ? undefined : languageNamed(program.replace(/[\d.]+$/, ""));
}
