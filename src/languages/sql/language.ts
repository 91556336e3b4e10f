import { type FileType, SLASHES } from "../language";

export const sql: FileType = {
  id: "sql",
  content: "code",
  extensions: ["sql", "psql", "pgsql", "ddl"],
  comments: { ...SLASHES, line: ["--"] },
  outliner: async () => (await import("./objects")).sqlObjects,
};
