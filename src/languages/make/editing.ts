import { editing } from "../editing";

export const MAKE_EDITING = editing({
  definitions: [/^(?!\.PHONY)((?:[\w./%$()-]|\\:)+):(?!=)/],
  declarations: [/^(?:export )?([\w.-]+) *[:?]?=/, /^(\.PHONY):/],
  imports: [/^-?include (\S+)/],
  decorator: undefined,
  exit: undefined,
  longStrings: [],
});
