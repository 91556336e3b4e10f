import { editing, HEREDOC, SHORT_STRINGS } from "../editing";

/** The pattern of a branch of `case`, whose bracket closes nothing. */
const BRANCH = /^((?:"[^"]*"|[\w*?|./[\]-])+)\)(?= |$)/;

export const BASH_EDITING = editing({
  definitions: [/^function ([\w:.-]+)/, /^([\w:.-]+) ?\(\)/],
  declarations: [/^(?:(?:export|local|readonly|declare(?: -\w+)?) )?(\w+)=/, BRANCH],
  imports: [/^(?:source|\.) (\S+)/],
  exit: /^(?:return|exit|break|continue)(?: \S+)?$/,
  blockWords: { opens: /^(?:if|case)\b|(?:^|; ?)do\b/, closes: /(?:^|; ?)(?:fi|done|esac)\b/ },
  longStrings: [HEREDOC],
  shortStrings: new RegExp(`${BRANCH.source}|${SHORT_STRINGS.source}`),
  boilerplate: /^set -e/,
});
