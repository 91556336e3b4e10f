import type { FileType } from "../language";
import { markdownHeadings } from "./headings";

export const markdown: FileType = {
  id: "markdown",
  content: "prose",
  extensions: ["md", "markdown", "mdx", "mdc"],
  headings: markdownHeadings,
};
