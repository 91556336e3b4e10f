import { type FileType, SLASHES } from "../language";
import { SQL_EDITING } from "./editing";

export const sql: FileType = {
  id: "sql",
  content: "code",
  isSchema: true,
  extensions: ["sql", "psql", "pgsql", "ddl"],
  comments: { ...SLASHES, line: ["--"] },
  outliner: async () => (await import("./objects")).sqlObjects,
  editing: SQL_EDITING,
};
