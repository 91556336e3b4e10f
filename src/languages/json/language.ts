import { type FileType, SLASHES } from "../language";
import { JSON_EDITING } from "./editing";
import { jsonKeys } from "./keys";

export const json5: FileType = {
  id: "json5",
  content: "data",
  extensions: ["json5"],
  comments: SLASHES,
  outliner: async () => jsonKeys,
};

export const json: FileType = { ...json5, id: "json", extensions: ["json", "jsonc"], editing: JSON_EDITING };

export const jsonBulk: FileType = {
  ...json,
  id: "json-bulk",
  content: "bulk",
  extensions: ["har", "tfstate", "geojson"],
  fileNames: ["package-lock.json", "npm-shrinkwrap.json", "packages.lock.json", "package.resolved"],
};
