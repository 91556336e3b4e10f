import type { FileType } from "../language";
import { MARKDOWN_EDITING } from "./editing";
import { markdownHeadings } from "./headings";

export const markdown: FileType = {
  id: "markdown",
  content: "prose",
  extensions: ["md", "markdown", "mdx", "mdc"],
  headings: markdownHeadings,
  editing: MARKDOWN_EDITING,
};
