import type { Scoping } from "../scoping";

export const RUST_SCOPING: Scoping = {
  reach: "project",
  indexFiles: ["mod", "lib"],
  ownImport: /^[ \t]*(?:pub\S* )?use (?!(?:std|core|alloc)\b)[^;]*/gm,
};
