import { checkBy } from "../editing";
import { JSON_EDITING } from "../json/editing";
import type { FileType } from "../language";
import { notebookCells, notebookCode } from "./cells";

export const notebook: FileType = {
  id: "notebook",
  content: "code",
  extensions: ["ipynb"],
  cells: notebookCells,
  embedded: notebookCode,
  editing: { ...JSON_EDITING, loadParser: async () => checkBy(JSON.parse) },
};
