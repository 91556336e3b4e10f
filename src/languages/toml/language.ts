import { type FileType, HASH } from "../language";
import { TOML_EDITING } from "./editing";

export const toml: FileType = {
  id: "toml",
  content: "data",
  extensions: ["toml"],
  comments: HASH,
  editing: TOML_EDITING,
  outliner: async () => (await import("./keys")).tomlKeys,
};

export const tomlBulk: FileType = {
  ...toml,
  id: "toml-bulk",
  content: "bulk",
  extensions: [],
  fileNames: ["pylock.toml"],
};
