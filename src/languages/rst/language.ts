import type { FileType } from "../language";

export const rst: FileType = {
  id: "rst",
  content: "prose",
  extensions: ["rst"],
};
