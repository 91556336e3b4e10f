import type { Language } from "../../wasm/languages";
import { extensionOf, languageNamed, languageOf } from "./language";

/** What a grammar can parse of a file. Its lines are the file's lines. */
export interface Code {
  language: Language;
  text: string;
}

const COMPONENT_EXTENSIONS = ["vue", "svelte"];
const SCRIPT_BLOCK = /^[ \t]*<script\b((?:"[^"]*"|'[^']*'|[^>"'])*)>([\s\S]*?)(?:<\/script\s*>|(?![\s\S]))/gim;
const STYLE_OR_COMMENT = /<style\b[\s\S]*?(?:<\/style\s*>|$)|<!--[\s\S]*?(?:-->|$)/gi;

/** A source file whole, or the script blocks of a Vue or Svelte component. */
export function codeOf(path: string, text: string): Code | undefined {
  if (COMPONENT_EXTENSIONS.includes(extensionOf(path))) return scriptBlocks(text);
  const language = languageOf(path, text);
  return language && { language, text };
}

/** The language that a file's name alone suggests. For a component, that of its scripts. */
export function likelyLanguage(path: string): Language | undefined {
  return COMPONENT_EXTENSIONS.includes(extensionOf(path)) ? languageNamed("javascript") : languageOf(path, "");
}

/** What a Vue or Svelte component has beside its scripts, styles and comments, each line in its place. */
export function markupOf(path: string, text: string): string | undefined {
  if (!COMPONENT_EXTENSIONS.includes(extensionOf(path))) return undefined;
  return text.replace(SCRIPT_BLOCK, blank).replace(STYLE_OR_COMMENT, blank);
}

/** Spaces in place of everything but line ends. */
function blank(text: string): string {
  return text.replace(/[^\r\n]+/g, (run) => " ".repeat(run.length));
}

function scriptBlocks(component: string): Code | undefined {
  let text = "";
  let name = "javascript";
  for (const { 0: block, 1: attributes = "", 2: script = "", index } of component.matchAll(SCRIPT_BLOCK)) {
    name = /\blang=["']?(\w+)/.exec(attributes)?.[1] ?? name;
    const scriptStart = index + block.indexOf("<") + "<script>".length + attributes.length;
    text += blank(component.slice(text.length, scriptStart)) + script;
  }
  const language = languageNamed(name);
  return language && { language, text };
}
