import { ASSIGNMENT, checkBy, editing } from "../editing";

export const YAML_EDITING = editing({
  definitions: [/^([\w./{}-]+):(?: &\S+)?$/, /^- (name: .+)/],
  declarations: [ASSIGNMENT, /^- "?([A-Z][A-Z\d_]*)=/],
  imports: [],
  exit: undefined,
  emptyBodies: [],
  longStrings: [],
  loadParser: async () => checkBy(Bun.YAML.parse),
  // Helm, Jinja and ERB. `${{ }}` is a plain string.
  preprocessed: /(?<![$"'])\{\{.*\}\}|\{%.*%\}|<%.*%>/,
});
