import type { FileType } from "../language";

export const json: FileType = {
  id: "json",
  content: "data",
  extensions: ["json"],
};
