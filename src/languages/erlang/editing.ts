import { editing } from "../editing";

export const ERLANG_EDITING = editing({
  definitions: [/^([a-z]\w*)\(.*\)(?: when .*)? ->/],
  declarations: [/^-(?:define|record)\((\w+)/],
  imports: [/^-include(?:_lib)?\("([^"]+)/],
  decorator: /^-spec\b/,
  exit: undefined,
  overloads: true,
});
