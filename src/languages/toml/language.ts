import type { FileType } from "../language";

export const toml: FileType = {
  id: "toml",
  content: "data",
  extensions: ["toml"],
};
