import { type FileType, HASH } from "../language";
import { YAML_EDITING } from "./editing";

export const yaml: FileType = {
  id: "yaml",
  content: "data",
  extensions: ["yaml", "yml"],
  comments: HASH,
  editing: YAML_EDITING,
};
