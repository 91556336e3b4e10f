import type { FileType } from "../language";

export const yaml: FileType = {
  id: "yaml",
  content: "data",
  extensions: ["yaml", "yml"],
};
