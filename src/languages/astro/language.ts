import { blankOut } from "../../text/scanning";
import { scriptBlocks } from "../component/script-blocks";
import type { Embedded, FileType } from "../language";

const FRONT_MATTER = /^(\s*---)([\s\S]*?)(\n---|$)/;

export const astro: FileType = {
  id: "astro",
  content: "code",
  extensions: ["astro"],
  embedded: frontMatterAndScripts,
};

function frontMatterAndScripts(page: string): Embedded {
  const [head = "", opener = "", frontMatter = ""] = FRONT_MATTER.exec(page) ?? [];
  const scripts = scriptBlocks(blankOut(head) + page.slice(head.length), "typescript");
  const code = blankOut(opener) + frontMatter;
  return { ...scripts, code: code + scripts.code.slice(code.length) };
}
