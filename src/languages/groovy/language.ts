import { type FileType, SLASHES } from "../language";
import { GROOVY_EDITING } from "./editing";

export const groovy: FileType = {
  id: "groovy",
  content: "code",
  extensions: ["groovy", "gradle", "gvy"],
  fileNames: ["jenkinsfile"],
  comments: SLASHES,
  outliner: async () => (await import("./definitions")).groovyDefinitions,
  editing: GROOVY_EDITING,
};
