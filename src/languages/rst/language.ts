import type { FileType } from "../language";
import { rstHeadings } from "./headings";

export const rst: FileType = {
  id: "rst",
  content: "prose",
  extensions: ["rst", "rest"],
  headings: rstHeadings,
};
