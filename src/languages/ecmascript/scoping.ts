import type { Scoping } from "../scoping";

export const ECMASCRIPT_SCOPING: Scoping = {
  family: "ecmascript",
  reach: "imports",
  hasDefaultExports: true,
  indexFiles: ["index"],
  manifest: ["package.json", /"name"\s*:\s*"([^"]+)"/],
};
