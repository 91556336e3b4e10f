import { type FileType, SLASHES } from "../language";

export const css: FileType = {
  id: "css",
  content: "code",
  extensions: ["css", "scss", "less", "pcss"],
  comments: SLASHES,
  outliner: async () => (await import("./rules")).cssRules,
};
