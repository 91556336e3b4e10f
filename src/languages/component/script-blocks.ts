import { blankOut } from "../../text/scanning";
import type { Embedded } from "../language";

const SCRIPT_BLOCK = /(?:^[ \t]*|&& )<script\b((?:"[^"]*"|'[^']*'|[^>"'])*)>([\s\S]*?)(?:<\/script\s*>|(?![\s\S]))/gim;
const STYLE_OR_COMMENT = /<style\b[\s\S]*?(?:<\/style\s*>|$)|<!--[\s\S]*?(?:-->|$)/gi;

/** The script blocks of a single-file component. */
export function scriptBlocks(component: string, language = "javascript"): Embedded {
  let code = "";
  for (const { 0: block, 1: attributes = "", 2: script = "", index } of component.matchAll(SCRIPT_BLOCK)) {
    language = /\blang=["']?(\w+)/.exec(attributes)?.[1] ?? language;
    const scriptStart = index + block.indexOf("<") + "<script>".length + attributes.length;
    code += blankOut(component.slice(code.length, scriptStart)) + script;
  }
  return {
    language,
    code,
    markup: () => component.replace(SCRIPT_BLOCK, blankOut).replace(STYLE_OR_COMMENT, blankOut),
  };
}
