import { type FileType, hasGrammar, type Language } from "./language";
import { FILE_TYPES } from "./registry";

/** What a grammar can parse of a file. Its lines are the file's lines. */
export interface Code {
  language: Language;
  text: string;
}

export interface Classification {
  type?: FileType;
  /** A source file whole, or the code that is embedded in it. */
  code?: Code;
  /** What stands around embedded code, each line in its place. */
  markup?: () => string;
}

const MAX_SHEBANG_CHARACTERS = 200;

const tableOf = (keysOf: (type: FileType) => readonly string[]) =>
  new Map(FILE_TYPES.flatMap((type) => keysOf(type).map((key) => [key, type] as const)));
const BY_EXTENSION = tableOf(({ extensions }) => extensions);
const BY_FILE_NAME = tableOf(({ fileNames = [] }) => fileNames);
const SHARING = FILE_TYPES.filter(({ shared }) => shared);

/** What a file is, by its name and then by its text. `named`, a user's name for its language, overrides both. */
export function classify(path: string, text: string, named?: string): Classification {
  const type = (named === undefined ? undefined : typeNamed(named)) ?? fileTypeOf(path, text);
  if (type && hasGrammar(type)) return { type, code: { language: type, text } };
  const embedded = type?.embedded?.(text);
  const language = embedded && languageNamed(embedded.language);
  return embedded && language ? { type, code: { language, text: embedded.code }, markup: embedded.markup } : { type };
}

/** The language that a file's name alone suggests. For a file with embedded code, that of the code. */
export function likelyLanguage(path: string): Language | undefined {
  return classify(path, "").code?.language;
}

/** The language that a user means by a name or an extension. */
export function languageNamed(name: string): Language | undefined {
  const type = typeNamed(name);
  return type && hasGrammar(type) ? type : undefined;
}

export function typeNamed(name: string): FileType | undefined {
  const wanted = name.trim().toLowerCase().replace(/^\./, "");
  return FILE_TYPES.find(
    ({ id, extensions, aliases }) => id === wanted || extensions.includes(wanted) || aliases?.includes(wanted),
  );
}

/** The type alone, which is quick to tell. Without a text, the type that the name suggests. */
export function fileTypeOf(path: string, text = ""): FileType | undefined {
  const fileName = fileNameOf(path);
  const extension = extensionOf(path);
  return (
    BY_FILE_NAME.get(fileName) ??
    SHARING.find(({ shared }) => shared?.extensions.includes(extension) && shared.recognisedBy.test(text)) ??
    BY_EXTENSION.get(path.slice(path.length - extension.length)) ??
    BY_EXTENSION.get(extension) ??
    scriptLanguage(text) ??
    BY_FILE_NAME.get(fileName.split(".", 1)[0] ?? "")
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
