import { type FileType, HASH } from "../language";
import { MAKE_EDITING } from "./editing";

export const make: FileType = {
  id: "make",
  content: "code",
  extensions: ["mk", "mak", "make"],
  fileNames: ["makefile", "gnumakefile"],
  comments: HASH,
  outliner: async () => (await import("./targets")).makeTargets,
  editing: MAKE_EDITING,
};
