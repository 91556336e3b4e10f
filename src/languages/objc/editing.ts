import { C_EDITING } from "../c/editing";
import { editing } from "../editing";

export const OBJC_EDITING = editing({
  ...C_EDITING,
  definitions: [/^[-+] ?\(.*?\) ?(\w+)/, /^@(?:interface|implementation|protocol) (\w+)/, ...C_EDITING.definitions],
  imports: [/^# ?(?:import|include) ["<]([^">]+)/],
});
