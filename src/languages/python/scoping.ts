import type { Scoping } from "../scoping";

export const PYTHON_SCOPING: Scoping = { reach: "imports", classBodyIsScope: true, indexFiles: ["__init__"] };
