import { type FileType, HASH } from "../language";
import { YAML_EDITING } from "./editing";

export const yaml: FileType = {
  id: "yaml",
  content: "data",
  extensions: ["yaml", "yml"],
  comments: HASH,
  editing: YAML_EDITING,
  outliner: async () => (await import("./keys")).yamlKeys,
};

export const yamlBulk: FileType = {
  ...yaml,
  id: "yaml-bulk",
  content: "bulk",
  extensions: [],
  fileNames: ["pnpm-lock.yaml", "conda-lock.yml"],
};
