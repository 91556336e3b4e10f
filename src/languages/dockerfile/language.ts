import { type FileType, HASH } from "../language";

export const dockerfile: FileType = {
  id: "dockerfile",
  content: "code",
  extensions: ["dockerfile", "containerfile"],
  fileNames: ["dockerfile", "containerfile"],
  comments: HASH,
  outliner: async () => (await import("./stages")).dockerStages,
};
