import { ASSIGNMENT, COMMON_EDITING, checkBy, editing } from "../editing";

export const TOML_EDITING = editing({
  // A `[[list]]` repeats its name, so it defines none.
  definitions: [/^\[([^[\]]+)\]$/],
  declarations: [ASSIGNMENT],
  imports: [],
  section: COMMON_EDITING.section,
  loadParser: async () => checkBy(Bun.TOML.parse),
});
