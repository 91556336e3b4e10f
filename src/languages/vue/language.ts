import { scriptBlocks } from "../component/script-blocks";
import type { FileType } from "../language";

export const vue: FileType = {
  id: "vue",
  content: "code",
  extensions: ["vue"],
  embedded: scriptBlocks,
};
