import type { FileType } from "../language";

export const plaintext: FileType = {
  id: "plaintext",
  content: "prose",
  extensions: ["txt", "text", "adoc"],
};
