import { editing, HEREDOC } from "../editing";

const MODIFIERS = "^(?:(?:public|private|protected|static|final|abstract|readonly) )*";

export const PHP_EDITING = editing({
  definitions: [new RegExp(String.raw`${MODIFIERS}(?:function &?|(?:class|interface|trait|enum) )(\w+)`)],
  declarations: [
    new RegExp(String.raw`${MODIFIERS}(?!return |echo )(?:[\w?|\\]+ )?(\$[\w>-]+|(?<=const )\w+) ?(?:=(?![=>])|;)`),
    /^("[^"]+"|'[^']+') +=>/,
  ],
  imports: [/^use ([\w\\]+)/],
  decorator: /^#\[/,
  longStrings: [HEREDOC],
  trustedGrammar: true,
  boilerplate: /^<\?php|^declare\(strict|^namespace /,
});
