import { editing } from "../editing";

export const POWERSHELL_EDITING = editing({
  definitions: [/^(?:function|filter|class|enum) ([\w:-]+)/i, /^((?:Describe|Context|It) (?:'.*?'|".*?"))/],
  decorator: undefined,
  longStrings: [[/@(["'])$/, "$1@"]],
});
