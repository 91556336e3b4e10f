import type { Scoping } from "../scoping";

export const GO_SCOPING: Scoping = { reach: "folder", manifest: ["go.mod", /^module\s+"?([^\s"]+)/m] };
