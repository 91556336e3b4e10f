import { editing } from "../editing";

export const MARKDOWN_EDITING = editing({
  definitions: [/^(#{1,6} .+)/],
  // A table's row is known by its first cell.
  declarations: [/^\| *([^|]*\w[^|]*?) *\|/],
  imports: [],
  decorator: undefined,
  exit: undefined,
  section: /^(#{1,6}) /,
  longStrings: [[/^\s*(`{3,}|~{3,})/, "$1"]],
});
