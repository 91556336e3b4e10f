import { scriptBlocks } from "../component/script-blocks";
import type { FileType } from "../language";

export const svelte: FileType = {
  id: "svelte",
  content: "code",
  extensions: ["svelte"],
  embedded: scriptBlocks,
};
