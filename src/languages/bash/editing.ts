import { editing, HEREDOC } from "../editing";

export const BASH_EDITING = editing({
  definitions: [/^function ([\w:.-]+)/, /^([\w:.-]+) ?\(\)/],
  declarations: [/^(?:(?:export|local|readonly|declare(?: -\w+)?) )?(\w+)=/],
  imports: [/^(?:source|\.) (\S+)/],
  exit: /^(?:return|exit|break|continue)(?: \S+)?$/,
  blockWords: { opens: /^(?:if|case)\b|(?:^|; ?)do\b/, closes: /(?:^|; ?)(?:fi|done|esac)\b/ },
  longStrings: [HEREDOC],
  boilerplate: /^set -e/,
});
