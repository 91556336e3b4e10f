import type { FileType } from "../language";

/** Lock files, snapshots, translations, logs and tables. */
export const bulk: FileType = {
  id: "bulk",
  content: "bulk",
  extensions: [
    "lock",
    "lockfile",
    "map",
    "snap",
    "log",
    "po",
    "pot",
    "xlf",
    "xliff",
    "svg",
    "csv",
    "tsv",
    "jsonl",
    "ndjson",
  ],
  fileNames: ["go.sum", "go.work.sum", ".terraform.lock.hcl"],
};
