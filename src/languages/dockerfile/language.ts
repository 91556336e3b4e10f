import { type FileType, HASH } from "../language";
import { DOCKERFILE_EDITING } from "./editing";

export const dockerfile: FileType = {
  id: "dockerfile",
  content: "code",
  extensions: ["dockerfile", "containerfile"],
  fileNames: ["dockerfile", "containerfile"],
  comments: HASH,
  outliner: async () => (await import("./stages")).dockerStages,
  editing: DOCKERFILE_EDITING,
};
