import type { FileType } from "../language";
import { JSON_EDITING } from "./editing";

export const json: FileType = {
  id: "json",
  content: "data",
  extensions: ["json"],
  editing: JSON_EDITING,
};
