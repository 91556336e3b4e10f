import { editing } from "../editing";

export const PERL_EDITING = editing({
  definitions: [/^(?:sub|package) ([\w:]+)/],
  declarations: [/^(?:my|our|local) ([$@%]\w+)/, /^["']?([\w-]+)["']? *=>/],
  decorator: undefined,
});
