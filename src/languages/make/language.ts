import { type FileType, HASH } from "../language";

export const make: FileType = {
  id: "make",
  content: "code",
  extensions: ["mk", "mak", "make"],
  fileNames: ["makefile", "gnumakefile"],
  comments: HASH,
  outliner: async () => (await import("./targets")).makeTargets,
};
